#pragma once

#include <QObject>
#include <QThreadPool>

namespace pinwatch {

class Document;
class RunSession;

/// Adds each run of a saved suite to the suite's history, which the operator's screen fills too. So that trying
/// things out does not change the line's yield, a run is marked as a trial unless the user wants it counted.
class HistoryKeeper : public QObject {
    Q_OBJECT
public:
    HistoryKeeper(Document &document, const RunSession &session);

    /// Empty while the suite has no file.
    QString store() const;
    /// Until another suite is opened.
    void setCounting(bool isCounting);
    /// A run begins. Judging an earlier one again measures nothing, and is not announced.
    void expectRun(bool isOfWholePlan);

Q_SIGNALS:
    void storeChanged();
    void countingChanged(bool isCounting);
    void added();
    void warned(const QString &text);

private:
    enum class Expected { Nothing, Trial, Counted };

    void keepRun();

    Document &m_document;
    const RunSession &m_session;
    bool m_isCounting = false;
    Expected m_expected = Expected::Nothing;
    QThreadPool m_pool; ///< When it goes, it waits until the last run is in the store or in the spool
};

} // namespace pinwatch
