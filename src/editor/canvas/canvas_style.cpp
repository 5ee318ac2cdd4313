#include "editor/canvas/canvas_style.h"

#include "core/catalog.h"
#include "editor/theme/theme.h"
#include "editor/theme/verdict_style.h"

namespace pinwatch {

QPointF snapped(QPointF point)
{
    // Adding zero turns -0 into 0, which would otherwise end up in the file.
    return {std::round(point.x() / gridStep) * gridStep + 0.0, std::round(point.y() / gridStep) * gridStep + 0.0};
}

CanvasStyle::CanvasStyle(const QPalette &palette) : palette(palette), text(palette.color(QPalette::Text))
{
    const QColor base = palette.color(QPalette::Base);
    const bool isDark = base.lightness() < text.lightness();
    background = isDark ? base.darker(115) : blended(base, text, 0.035);
    minorGrid = blended(background, text, 0.035);
    majorGrid = blended(background, text, 0.075);
    body = isDark ? blended(base, text, 0.1) : base;
    outline = blended(background, text, 0.3);
    faintText = blended(body, text, 0.68);
    wire = blended(background, text, 0.55);
    selection = isDark ? palette.color(QPalette::Highlight).lighter(135) : palette.color(QPalette::Highlight);
    then = blended(background, text, 0.8);
    badge = blended(body, text, 0.06);
    note = blended(body, QColor(255, 205, 60), isDark ? 0.18 : 0.28);
    error = verdictColor(Verdict::Failed, palette);
    warning = verdictColor(Verdict::Inconclusive, palette);
    font.setPixelSize(12);
    smallFont.setPixelSize(11);
    titleFont.setPixelSize(13);
    titleFont.setBold(true);
}

QColor categoryColor(const QString &category, const Catalog &catalog)
{
    static constexpr std::array<QRgb, 9> colors{0x2f66ad, 0x17787f, 0x6b51a8, 0x8f6218, 0x4a5fa0,
                                                0x8e4585, 0x2b7096, 0x7a5a48, 0x55607a};
    QStringList categories;
    for (const BlockDescription *block : catalog.all<BlockDescription>()) {
        if (!categories.contains(block->category))
            categories.append(block->category);
    }
    const qsizetype index = categories.indexOf(category);
    return index < 0 ? plainNodeColor() : QColor(colors[index % colors.size()]);
}

QColor plainNodeColor()
{
    return {0x60, 0x66, 0x70};
}

} // namespace pinwatch
