#pragma once

#include <QIcon>
#include <QWidget>

#include <functional>

namespace pinwatch {

struct Pick {
    QIcon icon;
    QString title;
    QString detail;   ///< Shown on the right
    QString keywords; ///< Searched, but not shown
    std::function<void()> take;
    QString help = {}; ///< Searched, and shown below the list
};

/// Pops up a list that typing narrows down: of steps to add, things to find, commands.
void showPicker(QWidget *parent, QPoint corner, const QString &purpose, const QList<Pick> &picks);

/// Whether every word of `query` is somewhere in `text`.
bool matchesWords(const QString &query, const QString &text);

} // namespace pinwatch
