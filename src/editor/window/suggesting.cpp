#include "editor/window/suggesting.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/import_dialog.h"
#include "editor/widgets/labels.h"
#include "editor/window/operator_prompts.h"
#include "editor/window/suggestion_review.h"
#include "recordings/recording.h"
#include "suggest/suggested_suite.h"
#include "suite/arrangement.h"
#include "suite/queries.h"

#include <QDir>

namespace pinwatch {
namespace {

void openReview(SuggestionReview *review, const std::function<Suite()> &apply, const SuggestionTaker &take)
{
    review->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(review, &QDialog::accepted, review, [=] {
        take({review->runs().names, review->wantsToCheckFiles(), apply()});
    });
    review->open();
}

/// Those that the file is being looked at with, such as the database of a bus log.
Settings optionsOnView(const Document &document, const QString &file)
{
    for (const ViewedFile &viewed : Arrangement::from(document.suite().arrangement).files) {
        if (QFileInfo(QDir(document.folder()), viewed.file) == QFileInfo(file))
            return withAbsolutePaths(viewed.options, document.catalog(), document.folder());
    }
    return {};
}

} // namespace

void suggestNewSuite(QWidget *window, Document &document, const QStringList &files, const SuggestionTaker &take)
{
    const auto options = std::make_shared<Settings>(optionsOnView(document, files.value(0)));
    auto *review = new SuggestionReview(signalsOfFiles(document.catalog(), *options), files, {}, window);
    review->offerReadingOptions([=, &document](const QString &file) {
        auto *dialog = new ImportDialog(document, file, *options, {}, review);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QDialog::accepted, review, [=, &document] {
            *options = withAbsolutePaths(dialog->options(), document.catalog(), document.folder());
            review->readAgain(signalsOfFiles(document.catalog(), *options));
        });
        dialog->open();
    });
    const auto makeSuite = [review, options] {
        Suite suite = suggest::suggestedSuite(review->runs(), review->tickedChecks(), review->usualRun(), *options);
        // Or a failure would be drawn over some file that passed, which need not be a good one.
        const ViewedFile reference{.file = review->usualRun(), .options = *options, .isReference = true};
        suite.arrangement = Arrangement{.files = {reference}}.toSettings();
        return suite;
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
    auto *review = new SuggestionReview(valuesOfPins(suite, document.catalog(), watched, options), files,
                                        allSelectors(suite, document.catalog()), window);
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
