// What the panels have in common.

#pragma once

#include <QToolBar>
#include <QVBoxLayout>

namespace pinwatch {

QToolBar *makePanelToolBar();
/// Gives `owner` a layout with the parts from the top down.
QVBoxLayout *makeColumn(QWidget &owner, int spacing, const QList<QWidget *> &parts = {}, QMargins margins = {});
/// A column without gaps, in which the parts that scroll take the room.
void stackInPanel(QWidget &panel, const QList<QWidget *> &parts);
/// Brings the panel's tab to the front of its group. It never leads to another view.
void raisePanel(QWidget &panel);
/// Undoes that, once the panel has nothing more to show.
void lowerPanel(QWidget &panel);
/// Puts a count after the title on the panel's tab, or takes it away for 0.
void showCountInTitle(QWidget &panel, const QString &title, qint64 count);

} // namespace pinwatch
