#pragma once

#include "editor/operator/shift.h"
#include "editor/operator/verdict_banner.h"

class QDialog;
class QLineEdit;
class QProgressBar;
class QVBoxLayout;

namespace pinwatch {

class QuestionPanel;
class UnitChecks;

/// The operator's screen. All keys arrive in its one line of text, so a scan can never press anything.
class OperatorWindow : public QWidget {
    Q_OBJECT
public:
    OperatorWindow(const OperatorSetup &setup, const Catalog &catalog);
    ~OperatorWindow() override;

    Shift &shift() { return *m_shift; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    /// A test is stopped first, and the window stays until it is torn down and on record.
    void closeEvent(QCloseEvent *event) override;

private:
    void arrange();
    bool handleKey(const QKeyEvent &key);
    void watchConsentDialog();
    bool completesHold(const QKeyEvent &key);
    void handleKeyInDialog(QDialog &dialog, const QKeyEvent &key);
    void noteTyping();
    void enter();
    void refuse(const QString &scanned, const QString &reason);
    void clearLine();
    void showVerdict();
    void retireVerdict();
    void followShift();
    void askForVariant();
    void refresh();
    void showProgress();
    /// Another label was scanned during the test, so each of the two units has a banner with its number.
    bool showsTwoUnits() const { return m_showsVerdict && m_refusal; }
    VerdictBanner::Content bannerContent() const;
    VerdictBanner::Content verdictContent() const;
    QStringList notices() const;
    QString keysText() const;

    FittedLabel *m_counts;
    FittedLabel *m_simulation;
    VerdictBanner *m_banner;
    VerdictBanner *m_secondBanner;
    QProgressBar *m_progress;
    FittedLabel *m_notices;
    UnitChecks *m_checks;
    QuestionPanel *m_questions;
    QLineEdit *m_line;
    FittedLabel *m_keys;
    QVBoxLayout *m_column;

    struct Refusal {
        QString scanned;
        QString reason;
    };
    std::optional<Refusal> m_refusal; ///< Of the latest scan
    QString m_scannedIntoDialog;
    /// Of the key that gives consent, in the time stamps of its events.
    struct Hold {
        quint64 since = 0;
        std::optional<quint64> releasedAt;
    };
    std::optional<Hold> m_hold;
    QString m_askedVariable;
    std::function<void()> m_withdrawVariantQuestion;
    bool m_showsVerdict = false;
    bool m_wasBusy = false;
    bool m_lineBeganInTest = false;
    bool m_hasLostKeyboard = false;
    bool m_isClosing = false;
    QTimer m_passShown;
    QTimer m_strayKeys;
    std::unique_ptr<Shift> m_shift;
};

} // namespace pinwatch
