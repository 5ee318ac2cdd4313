#pragma once

#include <QIcon>
#include <QWidget>

#include <functional>
#include <optional>

namespace pinwatch {

struct Pick {
    QIcon icon;
    QString title;
    QString detail;   ///< Shown on the right
    QString keywords; ///< Searched, but not shown
    std::function<void()> take;
    QString help = {};     ///< Searched, and shown below the list
    bool isLikely = false; ///< It fits as well as if its title began with the search
};

/// Pops up a list that typing narrows down: of steps to add, things to find, commands.
void showPicker(QWidget *parent, QPoint corner, const QString &purpose, const QList<Pick> &picks);

/// How well something fits a search, from 0 for the best; nothing if it does not. Its title counts for more than its
/// keywords and those for more than its help, and a whole word for more than the start or the middle of one.
std::optional<int> searchRank(const QString &query, const QString &title, const QString &keywords, const QString &help);

/// Whether every word of `query` is somewhere in `text`.
bool matchesWords(const QString &query, const QString &text);

} // namespace pinwatch
