// What the panels in docks have in common.

#pragma once

#include <QToolBar>

namespace pinwatch {

QToolBar *makePanelToolBar();
/// Lays the parts out from the top down, without margins.
void stackInPanel(QWidget &panel, const QList<QWidget *> &parts);
/// Shows the dock that the panel is in, and brings its tab to the front.
void raisePanel(QWidget &panel);
/// Puts a count after the title of the panel's dock, or takes it away for 0.
void showCountInTitle(QWidget &panel, const QString &title, qint64 count);

} // namespace pinwatch
