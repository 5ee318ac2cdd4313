#pragma once

#include <QStackedWidget>

class QActionGroup;
class QToolBar;

namespace pinwatch {

enum class View { Design, Signals, Results };

/// The three views of a window, of which one is in sight, and the commands that lead to them.
class Views : public QStackedWidget {
    Q_OBJECT
public:
    explicit Views(QWidget *parent = nullptr);

    /// Once for each view. One without content cannot be chosen.
    void place(View view, QWidget *content);
    View current() const { return View(currentIndex()); }
    void switchTo(View view);

    QList<QAction *> commands() const;
    void fillToolBar(QToolBar &toolBar) const;

private:
    void addView(const QString &iconName, const QString &title, const QString &help);

    QActionGroup *m_commands;
};

} // namespace pinwatch
