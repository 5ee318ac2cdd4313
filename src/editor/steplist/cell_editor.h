#pragma once

#include <QLineEdit>

#include <functional>

class QLabel;

namespace pinwatch {

/// A line to type in, laid over a cell, with a hint below it. It deletes itself when it is done.
///
/// Half a limit must not be applied, and the old one must not be run while a new one is on screen. So a click elsewhere
/// or a shortcut first enters the text, and has no effect if the text is refused.
class CellEditor : public QLineEdit {
public:
    struct Task {
        QString text;
        QString hint;
        /// Throws to refuse the text.
        std::function<void(const QString &)> take;
        /// After Enter or Tab. May be left out.
        std::function<void()> goOn;
    };

    CellEditor(QWidget &view, QWidget &viewport, const QRect &cell, Task task);

    void discard();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool enter();
    void showHint(const QString &text, bool isRefusal);

    QWidget &m_view;
    Task m_task;
    QLabel *m_hint;
    bool m_isBusy = false;
};

} // namespace pinwatch
