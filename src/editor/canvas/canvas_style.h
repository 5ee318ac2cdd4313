#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

namespace pinwatch {

class Catalog;

// Every measure of a node is a multiple of the grid, so pins of snapped nodes line up and wires run straight.
constexpr double gridStep = 20;
constexpr double nodeWidth = 180;
constexpr double headerHeight = 40;
constexpr double rowHeight = 20;
constexpr double badgeHeight = 40;
constexpr double columnPitch = 240;
constexpr double pinRadius = 5;
/// How far from a pin or wire the pointer still takes hold of it.
constexpr double grabDistance = 10;
/// Below this zoom, text could not be read anyway and is left out.
constexpr double detailZoom = 0.35;

QPointF snapped(QPointF point);

/// The canvas's colours and fonts, derived from a palette.
struct CanvasStyle {
    explicit CanvasStyle(const QPalette &palette = {});

    QPalette palette;
    QColor background, minorGrid, majorGrid, body, outline, text, faintText, wire, then, selection, badge, note;
    QColor error, warning;
    QFont titleFont, font, smallFont;
};

/// The colour of a block category, on which white text can be read. Red and green are left to verdicts.
QColor categoryColor(const QString &category, const Catalog &catalog);
/// For what has no category: a diagram's borders, and unknown blocks.
QColor plainNodeColor();

} // namespace pinwatch
