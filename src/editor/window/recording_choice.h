// Asking for the recordings of runs, as files or as folders.

#pragma once

#include <QStringList>

#include <functional>

class QDialog;
class QWidget;

namespace pinwatch {

enum class RunsWanted { Good, Any };

QDialog *chooseRuns(QWidget *window, RunsWanted wanted, const QString &folder,
                    const std::function<void(const QStringList &)> &take);

/// The recordings that dropped files and folders stand for. If there are none, it tells the user why.
QStringList runsAmong(QWidget *window, RunsWanted wanted, const QStringList &paths);

} // namespace pinwatch
