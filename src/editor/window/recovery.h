#pragma once

#include <QLockFile>
#include <QTimer>

namespace pinwatch {

class Document;
class NoticeBar;
class SuiteFiles;

/// Keeps a copy of unsaved work while a window has any, and offers the copies that a crash has left behind. A copy is
/// left behind when no living program holds its lock.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(Document &document, SuiteFiles &files, NoticeBar &notices);
    /// Removes the copy: the user has saved the work or given it up.
    ~Recovery() override;

    void offerLeftovers();
    /// Writes the copy that is due, without the usual delay.
    void keepNow();
    static QString folder();

private:
    void update();
    /// False if it could not, which leaves the earlier copy as it was.
    bool writeCopy();
    void offer(const QString &copy);

    Document &m_document;
    SuiteFiles &m_files;
    NoticeBar &m_notices;
    QString m_copy;
    QLockFile m_lock;
    QTimer m_delay;
    bool m_isFailing = false;
};

} // namespace pinwatch
