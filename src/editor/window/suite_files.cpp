#include "editor/window/suite_files.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/session/files_in_use.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/notice_bar.h"
#include "editor/window/examples.h"
#include "suite/references.h"
#include "suite/suite_file.h"
#include "suite/validation.h"

#include <QApplication>
#include <QFileDialog>
#include <QSettings>

namespace pinwatch {
namespace {

const QString suiteSuffix = QStringLiteral(".pinwatch.yaml");
constexpr qsizetype recentFilesKept = 10;

Suite emptySuite()
{
    return {.diagrams = {Diagram{.name = "main"}}};
}

std::optional<QByteArray> contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : std::optional<QByteArray>();
}

void noteRecent(const QString &path)
{
    QStringList files = QSettings().value("recentFiles").toStringList();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles", files.mid(0, recentFilesKept));
}

QStringList unsavedNamesIn(const LinkedFiles &linked)
{
    QStringList names;
    for (const LinkedFile &file : linked.unsaved())
        names.append(QFileInfo(file.path).fileName());
    return names;
}

LoadedSuite loadOrExplain(const QString &path, const Catalog &catalog, QWidget *window)
{
    LoadedSuite loaded = loadSuite(path, catalog, {LinkedFiles::station()});
    if (!loaded.suite) {
        QStringList causes;
        std::ranges::stable_sort(loaded.diagnostics, std::greater(), &Diagnostic::severity);
        std::ranges::transform(cappedForListing(loaded.diagnostics), std::back_inserter(causes), &Diagnostic::toString);
        showFailure(window, fill(Tr::tr("%1 cannot be opened."), QFileInfo(path).fileName()), causes.join('\n'));
    }
    return loaded;
}

} // namespace

QMessageBox::StandardButton askUser(QWidget *window, const QString &question, QMessageBox::StandardButtons buttons,
                                    QMessageBox::StandardButton preferred)
{
    const QString title =
        qobject_cast<QDialog *>(window) ? window->windowTitle() : QApplication::applicationDisplayName();
    QMessageBox box(QMessageBox::Warning, title, {}, buttons, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDefaultButton(preferred);
    return QMessageBox::StandardButton(box.exec());
}

bool agreesToOverwrite(QWidget *window, const QString &names)
{
    const QString question = Tr::tr("Another program has changed %1. Save your version over those changes?");
    return askUser(window, fill(question, names), QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) ==
           QMessageBox::Save;
}

SuiteFiles::SuiteFiles(Document &document, NoticeBar &notices, QWidget *window)
    : m_document(document), m_notices(notices), m_window(window), m_linked(document, notices)
{
    // Other programs save in several moves.
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_settling, &QTimer::timeout, this, &SuiteFiles::compareWithDisk);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_settling, qOverload<>(&QTimer::start));
}

void SuiteFiles::startEmpty()
{
    adopt(emptySuite(), {}, {});
}

void SuiteFiles::startBenchTest()
{
    Suite suite = emptySuite();
    suite.diagrams.first().isListed = true;
    suite.devices.append({"simulator", "scpi-simulator", {}});
    adopt(suite, {}, {});
    m_notices.post("example",
                   Tr::tr("Steps talk to a simulated supply until you change its type under Devices. It knows "
                          "VOLT 5, CURR 2, OUTP ON, MEAS:VOLT?, MEAS:CURR? and OUTP OFF. Its load is 10 Ω, and its "
                          "current limit 1 A until CURR sets another."),
                   {{Tr::tr("OK")}});
}

bool SuiteFiles::open(const QString &path)
{
    const bool isExample = path.startsWith(':');
    const QString absolute = QFileInfo(isExample ? exampleToOpen(path) : path).absoluteFilePath();
    const LoadedSuite loaded = loadOrExplain(absolute, m_document.catalog(), m_window);
    if (!loaded.suite)
        return false;
    adopt(*loaded.suite, absolute.startsWith(':') ? QString() : absolute, loaded.bytes);
    if (isExample)
        m_notices.post("example", exampleDescription(path), {{Tr::tr("OK")}});
    else
        noteRecent(absolute);
    return true;
}

void SuiteFiles::resume(const Suite &suite, const QString &path, const QByteArray &savedText)
{
    adopt(suite, path, savedText);
    m_document.undoStack()->resetClean();
    compareWithDisk();
}

void SuiteFiles::reload()
{
    const QString question =
        Tr::tr("Reloading %1 discards the changes that you have made here. Undo brings them back.");
    if (m_document.undoStack()->isClean() ||
        askUser(m_window, fill(question, displayName()), QMessageBox::Discard | QMessageBox::Cancel,
                QMessageBox::Cancel) == QMessageBox::Discard) {
        if (const LoadedSuite loaded = loadOrExplain(m_document.path(), m_document.catalog(), m_window); loaded.suite) {
            m_savedText = loaded.bytes;
            m_document.reload(*loaded.suite);
            m_linked.restart();
            watch();
        }
    }
    compareWithDisk();
}

void SuiteFiles::adopt(Suite suite, const QString &path, const QByteArray &text)
{
    if (Linking linking = linkingOf(suite, m_document.catalog()); linking.station != LinkedFiles::station()) {
        linking.station = LinkedFiles::station();
        linkFiles(suite, path, m_document.catalog(), linking);
    }
    m_savedText = text;
    m_notices.withdraw("backup");
    m_notices.withdraw("example");
    m_document.reset(std::move(suite), path);
    m_linked.restart();
    watch();
}

bool SuiteFiles::save()
{
    if (m_document.path().isEmpty())
        return saveAs();
    return confirmOverwrite() && saveTo(m_document.path());
}

bool SuiteFiles::saveAs()
{
    const QString folder = QFileInfo(recentFiles().value(0, QDir().filePath("any"))).absolutePath();
    const QString suggested =
        QDir(folder).filePath(namesOf(m_document.suite().diagrams).value(0, "suite") + suiteSuffix);
    QFileDialog dialog(m_window, Tr::tr("Save Suite"), m_document.path().isEmpty() ? suggested : m_document.path(),
                       nameFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suiteSuffix);
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().first());
}

bool SuiteFiles::saveTo(const QString &path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const auto adapt = [&, from = m_document.path()](Suite &suite) {
        rebasePaths(suite, m_document.catalog(), from, absolute);
        if (suite.linked)
            linkFiles(suite, absolute, m_document.catalog(), linkingOf(suite, m_document.catalog()));
    };
    Suite suite = m_document.suite();
    adapt(suite);
    if (const QStringList names = m_linked.inConflict();
        !names.isEmpty() && !agreesToOverwrite(m_window, names.join(", ")))
        return false;
    const QStringList saved = QStringList{absolute} + unsavedNamesIn(m_linked);
    QStringList backups;
    try {
        if (absolute != m_document.path())
            refuseRecording(absolute, m_document, nullptr);
        // First, since a diagram that was moved to a library is about to leave the suite's file.
        backups = m_linked.save();
        backups.append(saveSuite(suite, absolute, m_document.catalog(), m_savedText));
        backups.removeOne(QString());
    } catch (const Error &error) {
        showFailure(m_window, Tr::tr("The suite was not saved. Your work is still here, and can be saved elsewhere."),
                    error.message());
        return false;
    }
    m_savedText = contentOf(absolute).value_or(m_savedText);
    if (absolute != m_document.path())
        m_document.relocate(absolute, adapt);
    m_document.undoStack()->setClean();
    noteRecent(absolute);
    watch();
    Q_EMIT message(fill(Tr::tr("Saved %1"), saved.join(", ")));
    if (!backups.isEmpty()) {
        m_notices.post(
            "backup",
            fill(Tr::tr("A comment lost its place in the file. The earlier text is kept as %1."), backups.join(", ")),
            {{Tr::tr("OK")}});
    }
    return true;
}

bool SuiteFiles::confirmOverwrite()
{
    const std::optional<QByteArray> text = contentOf(m_document.path());
    return !text || text == m_savedText || text == m_ignoredText || agreesToOverwrite(m_window, displayName());
}

bool SuiteFiles::confirmDiscard()
{
    // Whoever has only looked at recordings has no suite to save.
    const Suite &suite = m_document.suite();
    Suite untouched = emptySuite();
    untouched.arrangement = suite.arrangement;
    untouched.linked = suite.linked;
    const QStringList others = unsavedNamesIn(m_linked);
    if (others.isEmpty() && (m_document.undoStack()->isClean() || (m_document.path().isEmpty() && suite == untouched)))
        return true;
    const auto answer =
        askUser(m_window, fill(Tr::tr("Save the changes to %1?"), (QStringList{displayName()} + others).join(", ")),
                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString SuiteFiles::displayName() const
{
    return m_document.path().isEmpty() ? Tr::tr("Untitled") : QFileInfo(m_document.path()).fileName();
}

QStringList SuiteFiles::recentFiles()
{
    QStringList files = QSettings().value("recentFiles").toStringList();
    files.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return files;
}

QString SuiteFiles::nameFilter()
{
    return Tr::tr("Pinwatch suites (*.pinwatch.yaml)");
}

void SuiteFiles::watch()
{
    m_notices.withdraw("disk");
    m_ignoredText.reset();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // A file that is replaced, as git and most editors do it, is only noticed through its folder.
    if (!m_document.path().isEmpty())
        m_watcher.addPaths({m_document.path(), m_document.folder()});
}

void SuiteFiles::compareWithDisk()
{
    const QString path = m_document.path();
    if (path.isEmpty())
        return;
    const std::optional<QByteArray> text = contentOf(path);
    if (text && !m_watcher.files().contains(path))
        m_watcher.addPath(path);
    const auto keepOwn = [this, text] {
        m_ignoredText = text.value_or(QByteArray());
        m_document.undoStack()->resetClean();
    };
    if (text == m_savedText || text.value_or(QByteArray()) == m_ignoredText) {
        m_notices.withdraw("disk");
    } else if (!text) {
        // This window now has the only copy, so closing it must ask.
        m_document.undoStack()->resetClean();
        m_notices.post("disk", fill(Tr::tr("%1 is no longer on disk."), displayName()),
                       {{Tr::tr("Save It Again"), [this] { save(); }}, {Tr::tr("Ignore"), keepOwn}});
    } else {
        m_notices.post("disk", fill(Tr::tr("Another program has changed %1."), displayName()),
                       {{Tr::tr("Reload"), [this] { reload(); }}, {Tr::tr("Keep Mine"), keepOwn}});
    }
}

} // namespace pinwatch
