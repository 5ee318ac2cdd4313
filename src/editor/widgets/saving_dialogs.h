// Small dialogs that return at once, so that no event loop runs inside a command while results arrive.

#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace pinwatch {

/// Does `work` on a thread of its own, behind a progress dialog if it takes long, and then calls `done`. If it throws,
/// the user is told `failure` and the cause instead.
void doInBackground(QWidget *parent, const QString &activity, const QString &failure, const std::function<void()> &work,
                    const std::function<void()> &done = {});

struct FileFilter {
    QString title;
    QString suffix;
};

/// Asks for a file of one of these kinds and calls `write` with it. An Error that it throws is told to the user.
void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion, const QList<FileFilter> &kinds,
                    const std::function<void(const QString &)> &write);

} // namespace pinwatch
