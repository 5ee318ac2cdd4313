#pragma once

#include "results/results.h"
#include "suite/suite.h"

#include <QDialog>

class QPushButton;

namespace pinwatch {

class Document;
class PlotStack;
class RunSession;

namespace Ui {
class LessonReview;
}

/// Shows what a recording has learned beside what the probes had, and writes the ticked lessons as one undo step.
class LessonReview : public QDialog {
    Q_OBJECT
public:
    LessonReview(Document &document, const RunSession &session, QWidget *parent = nullptr);
    ~LessonReview() override;

    void accept() override;

Q_SIGNALS:
    void learned(const QStringList &probes);

private:
    QString summaryText(bool onlyWidens) const;
    void addRow(const Lesson &lesson);
    QStringList cautionsFor(const Lesson &lesson) const;
    /// Nothing if it is no longer the probe that recorded.
    std::optional<Settings> settingsNow(const Lesson &lesson) const;
    QList<Lesson> tickedLessons() const;
    void showDetails();
    void updateButton();

    Document &m_document;
    RunResult m_run;
    Suite m_ranSuite;
    std::unique_ptr<Ui::LessonReview> m_form;
    PlotStack *m_preview;
    QPushButton *m_accept = nullptr;
};

} // namespace pinwatch
