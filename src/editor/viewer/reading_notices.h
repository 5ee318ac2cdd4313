#pragma once

#include "core/parameter.h"
#include "editor/widgets/notice_bar.h"

namespace pinwatch {

class Document;
class SignalSession;

/// Says why a file on view could not be read, or what its reader remarked, and offers the options that are named.
class ReadingNotices : public NoticeBar {
    Q_OBJECT
public:
    ReadingNotices(Document &document, SignalSession &session);

    /// Nothing is said of a file without remarks.
    void tellOf(qsizetype file);
    /// Those in `inFront` are shown without unfolding the rest.
    void askForOptions(const QString &path, const QStringList &inFront = {});

private:
    QList<Answer> mendsFor(const QString &path, const QString &message);
    void askForFiles(const QString &path, const Parameter &option);
    void changeOptions(const QString &path, const std::function<void(Settings &)> &change);
    void withdrawOutdated();

    Document &m_document;
    SignalSession &m_session;
    QList<qint64> m_posted; ///< The serials of the files
};

} // namespace pinwatch
