#pragma once

#include "core/verdict.h"

#include <QWidget>

namespace pinwatch {

class RunSession;

/// One line on how the run goes or how it ended.
class RunStatus : public QWidget {
    Q_OBJECT
public:
    explicit RunStatus(RunSession &session, QWidget *parent = nullptr);

    const QString &text() const { return m_text; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {40, sizeHint().height()}; }

Q_SIGNALS:
    void clicked();
    /// After clicked(), if it spoke of warnings.
    void warningsWanted();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();
    QString progressText() const;
    QString resultText() const;
    QString verdictText() const;

    RunSession &m_session;
    QString m_text;
};

} // namespace pinwatch
