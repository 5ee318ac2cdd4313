// What the panels have in common.

#pragma once

#include <QToolBar>

namespace pinwatch {

QToolBar *makePanelToolBar();
/// Lays the parts out from the top down, without margins.
void stackInPanel(QWidget &panel, const QList<QWidget *> &parts);
/// Brings the panel's tab to the front of its group. It never leads to another view.
void raisePanel(QWidget &panel);
/// Undoes that, once the panel has nothing more to show.
void lowerPanel(QWidget &panel);
/// Puts a count after the title on the panel's tab, or takes it away for 0.
void showCountInTitle(QWidget &panel, const QString &title, qint64 count);

} // namespace pinwatch
