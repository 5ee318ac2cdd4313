#include "editor/window/suggesting.h"

#include "core/counting_order.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/own_files.h"
#include "editor/widgets/labels.h"
#include "editor/window/operator_prompts.h"
#include "editor/window/suggestion_review.h"
#include "suggest/suggested_suite.h"
#include "suite/queries.h"

#include <QDir>

namespace pinwatch {
namespace {

QStringList recordingsAmong(const QStringList &paths)
{
    QStringList files;
    for (const QString &path : paths) {
        const QFileInfo place(path);
        for (const QFileInfo &file : place.isDir() ? QDir(path).entryInfoList(QDir::Files) : QFileInfoList{place}) {
            if (!isOwnFile(file.filePath()))
                files.append(file.absoluteFilePath());
        }
    }
    std::ranges::sort(files, {}, countingKey);
    return files;
}

void openReview(SuggestionReview *review, const std::function<Suite()> &apply, const SuggestionTaker &take)
{
    review->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(review, &QDialog::accepted, review, [=] {
        take({review->runs().names, review->wantsToCheckFiles(), apply()});
    });
    review->open();
}

} // namespace

QString goodFilesTitle()
{
    return Tr::tr("Choose the Recordings of About Ten Good Runs");
}

void suggestNewSuite(QWidget *window, const Catalog &catalog, const QStringList &files, const SuggestionTaker &take)
{
    auto *review = new SuggestionReview(signalsOfFiles(catalog), recordingsAmong(files), {}, window);
    const auto makeSuite = [review] {
        return suggest::suggestedSuite(review->runs(), review->tickedChecks(), review->runs().names.first(), {});
    };
    openReview(review, makeSuite, take);
}

void suggestProbesOnPins(QWidget *window, Document &document, const CaseInput &input, const QStringList &files,
                         const SuggestionTaker &take)
{
    const Suite &suite = document.suite();
    WatchedPins watched;
    try {
        watched = pinsToWatch(suite, document.catalog(), input, document.selection());
    } catch (const Error &error) {
        return showFailure(window, Tr::tr("No probes can be suggested."), error.message());
    }
    const RunOptions options{.suitePath = document.path(), .prompter = dialogPrompter(window)};
    auto *review = new SuggestionReview(valuesOfPins(suite, document.catalog(), watched, options),
                                        recordingsAmong(files), allSelectors(suite, document.catalog()), window);
    const QMetaObject::Connection outdating = QObject::connect(&document, &Document::changed, review, &QDialog::reject);
    const auto addProbes = [=, &document] {
        QObject::disconnect(outdating);
        document.edit(Tr::tr("Add Suggested Probes"), [&](Suite &edited) {
            for (const suggest::SuggestedCheck &check : review->tickedChecks())
                named(edited.diagrams, watched.diagram)
                    ->probes.append({check.name, watched.pins[check.signal], check.type, check.settings});
        });
        return Suite();
    };
    openReview(review, addProbes, take);
}

} // namespace pinwatch
