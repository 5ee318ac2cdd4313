#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace pinwatch {

/// What a window shows while it has no suite: ways to begin, recent suites and the examples.
class StartPage : public QScrollArea {
    Q_OBJECT
public:
    explicit StartPage(QWidget *parent = nullptr);

Q_SIGNALS:
    void lookWanted();
    void recordingWanted();
    void emptySuiteWanted();
    void benchTestWanted();
    void suggestionWanted();
    void openDialogWanted();
    void fileChosen(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeContent();
    QVBoxLayout *makeRecentColumn();
    QVBoxLayout *makeExamplesColumn();
};

} // namespace pinwatch
