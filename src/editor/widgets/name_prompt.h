#pragma once

#include <QWidget>

#include <functional>

namespace pinwatch {

/// Lets the user type a name. `take` answers why it refuses one, and the prompt then stays open to say so.
void askName(QWidget *parent, QPoint corner, const QString &name, const std::function<QString(const QString &)> &take);

} // namespace pinwatch
