#pragma once

#include "editor/window/linked_files.h"

#include <QFileSystemWatcher>
#include <QMessageBox>
#include <QTimer>

namespace pinwatch {

class Document;
class NoticeBar;

/// These wait for the answer. Enter gives `preferred`, and never overwrites what another program has written.
QMessageBox::StandardButton askUser(QWidget *window, const QString &question, QMessageBox::StandardButtons buttons,
                                    QMessageBox::StandardButton preferred);
bool agreesToOverwrite(QWidget *window, const QString &names);

/// Between a window's document and the disk: opening, saving, and noticing what others do to the file. Whatever
/// fails is told to the user with its cause, and leaves the document as it was.
class SuiteFiles : public QObject {
    Q_OBJECT
public:
    SuiteFiles(Document &document, NoticeBar &notices, QWidget *window);

    /// These replace the document without asking; see confirmDiscard(). A file among the resources opens as a new
    /// suite.
    void startEmpty();
    /// An empty step list, with a simulated instrument to try it on.
    void startBenchTest();
    void close() { adopt({}, {}, {}); }
    bool open(const QString &path);
    /// Takes up unsaved work on the file at `path`, which then had the content `savedText`.
    void resume(const Suite &suite, const QString &path, const QByteArray &savedText);

    /// These answer whether the suite was saved.
    bool save();
    bool saveAs();
    bool saveTo(const QString &path);
    /// Offers to save what is unsaved. False if the user would rather stay.
    bool confirmDiscard();

    /// The file's name, or "Untitled".
    QString displayName() const;
    /// The file as it was last read or written here.
    const QByteArray &savedText() const { return m_savedText; }

    LinkedFiles &linked() { return m_linked; }

    static QStringList recentFiles();
    static QString nameFilter();

Q_SIGNALS:
    void message(const QString &text);

private:
    void adopt(Suite suite, const QString &path, const QByteArray &text);
    void reload();
    void watch();
    void compareWithDisk();
    bool confirmOverwrite();

    Document &m_document;
    NoticeBar &m_notices;
    QWidget *m_window;
    QByteArray m_savedText;
    /// Another content of the file, which the user has chosen to ignore.
    std::optional<QByteArray> m_ignoredText;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    LinkedFiles m_linked;
};

} // namespace pinwatch
