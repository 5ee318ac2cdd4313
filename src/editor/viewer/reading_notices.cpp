#include "editor/viewer/reading_notices.h"

#include "core/paths.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/own_files.h"
#include "editor/forms/import_dialog.h"
#include "editor/session/signal_session.h"
#include "editor/viewer/check_this.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/labels.h"
#include "recordings/recording.h"
#include "suite/references.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pinwatch {
namespace {

constexpr qsizetype remarksTold = 3;
constexpr qsizetype valuesOffered = 3;

/// Readers advise `the option "a"`, `the options "a" and "b"` or `the option a`.
bool advises(const QString &whole, const QString &option)
{
    // What is listed may well be called like an option.
    static const QRegularExpression listed(" to one of .*");
    const QString message = QString(whole).remove(listed);
    const qsizetype advice = message.indexOf("option");
    return advice >= 0 &&
           (message.indexOf('"' + option + '"', advice) >= 0 || message.indexOf("option " + option + ' ', advice) >= 0);
}

/// The two values of `"decimal" to point or comma`.
QStringList advisedValues(const QString &message, const QString &option)
{
    const QRegularExpression either(QRegularExpression::escape('"' + option + '"') + R"( to (\S+) or ([^\s,;]+)$)",
                                    QRegularExpression::MultilineOption);
    return either.match(message).capturedTexts().mid(1);
}

/// The value of `"encoding" to ..., such as windows-1252`.
QStringList exampleValues(const QString &message, const QString &option)
{
    const QRegularExpression example(QRegularExpression::escape('"' + option + '"') + R"( to [^"\n]* such as (\S+)$)",
                                     QRegularExpression::MultilineOption);
    return example.match(message).capturedTexts().mid(1);
}

/// The names of `"sheet" to one of "A", "B"`.
QStringList listedValues(const QString &message, const QString &option)
{
    const QRegularExpression list(QRegularExpression::escape('"' + option + '"') +
                                      R"re( to one of "(.*)"(, \.\.\.)?$)re",
                                  QRegularExpression::MultilineOption);
    return list.match(message).captured(1).split("\", \"", Qt::SkipEmptyParts);
}

} // namespace

ReadingNotices::ReadingNotices(Document &document, SignalSession &session) : m_document(document), m_session(session)
{
    connect(&session, &SignalSession::fileEnded, this, &ReadingNotices::tellOf);
    connect(&session, &SignalSession::changed, this, &ReadingNotices::withdrawOutdated);
}

void ReadingNotices::tellOf(qsizetype file)
{
    const LoadedFile &loaded = m_session.file(file);
    const QString path = loaded.path();
    const Diagnostics &remarks = loaded.content().remarks;
    QStringList lines;
    if (!loaded.problem().isEmpty())
        lines.append(loaded.problem());
    std::ranges::transform(remarks.mid(0, remarksTold), std::back_inserter(lines), &Diagnostic::toString);
    if (remarks.size() > remarksTold)
        lines.append(Tr::tr("and %n more remark(s)", nullptr, int(remarks.size() - remarksTold)));
    if (lines.isEmpty())
        return;
    const QString text = lines.join('\n').replace(path, QFileInfo(path).fileName());
    const qint64 serial = m_session.sources()[file].serial;
    m_posted.append(serial);
    post(QString::number(serial), text, mendsFor(path, text) << Answer{Tr::tr("OK")});
}

QList<NoticeBar::Answer> ReadingNotices::mendsFor(const QString &path, const QString &message)
{
    QList<Answer> answers;
    QStringList toType;
    for (const Parameter &option : readerOptions(m_document.catalog())) {
        if (!advises(message, option.name))
            continue;
        if (takesSeveralPaths(option)) {
            answers.append({menuText(option.title + "…"), [=, this] { askForFiles(path, option); }});
            continue;
        }
        const auto offer = [&](const QString &text, const Value &value) {
            answers.append({menuText(text), [this, path, name = option.name, value] {
                                changeOptions(path, [&](Settings &options) { options.set(name, value); });
                            }});
        };
        QStringList values = advisedValues(message, option.name) + listedValues(message, option.name);
        if (values.size() > valuesOffered)
            values.clear();
        for (const QString &value : values + exampleValues(message, option.name))
            offer(fill("%1: %2", option.title, value), value);
        if (option.type == Type::Boolean)
            offer(option.title, true);
        else if (values.isEmpty())
            toType.append(option.name);
    }
    const bool canHaveOptions = !isSavedRunFile(path) && QFileInfo(path).isFile();
    if (canHaveOptions && (answers.isEmpty() || !toType.isEmpty())) {
        const Parameters options = readerOptions(m_document.catalog());
        const QString title =
            toType.size() == 1 ? findParameter(options, toType.first())->title + "…" : Tr::tr("Reading Options…");
        answers.append({menuText(title), [=, this] { askForOptions(path, toType); }});
    }
    return answers;
}

void ReadingNotices::askForOptions(const QString &path, const QStringList &inFront)
{
    const qsizetype file = m_session.indexOfFile(path);
    if (file < 0)
        return;
    auto *dialog = new ImportDialog(m_document, path, m_session.file(file).options(), inFront, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [=, this] { changeOptions(path, [&](Settings &options) { options = dialog->options(); }); });
    dialog->open();
}

/// Logs that were opened together share their database, so the choice also serves the others that lack one.
void ReadingNotices::askForFiles(const QString &path, const Parameter &option)
{
    // The notice has gone with the click, and is needed again if nothing is chosen.
    QTimer::singleShot(0, this, [=, this] {
        if (const qsizetype file = m_session.indexOfFile(path); file >= 0)
            tellOf(file);
    });
    const FileRequest request{option.title, QFileInfo(path).path(), {Tr::tr("DBC files (*.dbc *.DBC)")}};
    chooseFiles(this, request, [=, this](const QStringList &files) {
        const Value chosen =
            withEachPath(files.size() == 1 ? Value(files.first()) : Value::fromTexts(files),
                         [&](const Value &file) { return portablePath(file.text(), m_document.path()); });
        m_session.arrange(Tr::tr("Change Reading Options"), [&](Arrangement &arrangement) {
            for (qsizetype index = 0; index < arrangement.files.size(); ++index) {
                const LoadedFile &loaded = m_session.file(index);
                const auto asks = [&](const Diagnostic &remark) { return advises(remark.message, option.name); };
                const bool lacksIt =
                    loaded.options()[option.name].isNil() &&
                    (advises(loaded.problem(), option.name) || std::ranges::any_of(loaded.content().remarks, asks));
                if (lacksIt || loaded.path() == path)
                    arrangement.files[index].options.set(option.name, chosen);
            }
        });
    });
}

void ReadingNotices::changeOptions(const QString &path, const std::function<void(Settings &)> &change)
{
    const qsizetype file = m_session.indexOfFile(path);
    if (file < 0)
        return;
    m_session.arrange(Tr::tr("Change Reading Options"),
                      [&](Arrangement &arrangement) { change(arrangement.files[file].options); });
    if (!isReadOtherwise(m_document, path, m_session.arrangement().files[file].options))
        return withdraw(path);
    post(path,
         fill(Tr::tr("These options are for the plots and for new checks. Your existing checks still read %1 "
                     "with their own, which you can change in Design."),
              QFileInfo(path).fileName()),
         {Answer{Tr::tr("OK")}});
}

void ReadingNotices::withdrawOutdated()
{
    const QList<SignalSource> &sources = m_session.sources();
    m_posted.removeIf([&](qint64 serial) {
        const bool isGone = std::ranges::find(sources, serial, &SignalSource::serial) == sources.end();
        if (isGone)
            withdraw(QString::number(serial));
        return isGone;
    });
}

} // namespace pinwatch
