#include "editor/theme/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace pinwatch {
namespace {

class MendedFusion : public QProxyStyle {
public:
    MendedFusion() : QProxyStyle("fusion") {}

    /// Its own pictures on buttons are small bitmaps, which blur on a dense screen and do not follow the palette.
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    /// It cuts a choice that is too long off in the middle of a letter.
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(option);
        if (element != CE_ComboBoxLabel || !box)
            return QProxyStyle::drawControl(element, option, painter, widget);
        const int iconRoom = box->currentIcon.isNull() ? 0 : box->iconSize.width() + 4;
        const int room = subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).width() - iconRoom - 2;
        QStyleOptionComboBox elided = *box;
        elided.currentText = box->fontMetrics.elidedText(box->currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &elided, painter, widget);
    }

    /// It outlines a tick box in a darker shade of the window, so on a dark one an empty box cannot be seen.
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->palette.color(option->state & State_HasFocus ? QPalette::Highlight : QPalette::Mid));
        painter->setBrush(Qt::NoBrush);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
};

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &text, const QColor &highlight)
{
    QPalette palette(blended(window, Qt::white, 0.04), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blended(base, text, 0.035));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, blended(highlight, text, 0.25));
    palette.setColor(QPalette::Mid, blended(window, text, 0.3));
    palette.setColor(QPalette::PlaceholderText, blended(base, text, 0.62));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blended(window, text, 0.4));
    }
    // Fusion embosses disabled text in this colour, which glares on a dark window.
    palette.setColor(QPalette::Disabled, QPalette::Light, window);
    return palette;
}

} // namespace

void applyTheme(const QString &name)
{
    static const QPalette system = QApplication::palette();
    static const QString systemStyle = QApplication::style()->name();
    const bool isOwn = name == "light" || name == "dark";
    // Other styles may draw in colours of their own.
    const bool wantsFusion = isOwn || systemStyle == "fusion";
    static bool hasFusion = false;
    if (wantsFusion && !hasFusion)
        QApplication::setStyle(new MendedFusion);
    else if (!wantsFusion && hasFusion)
        QApplication::setStyle(systemStyle);
    hasFusion = wantsFusion;
    const QPalette palette = !isOwn            ? system
                             : name == "light" ? paletteOf(0xf1f2f4, 0xffffff, 0x1d2127, 0x2670cf)
                                               : paletteOf(0x2f3237, 0x232529, 0xe2e4e8, 0x3575c9);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor blended(const QColor &from, const QColor &to, double share)
{
    const auto mix = [&](float first, float second) { return float(first + (second - first) * share); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QColor seeThrough(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace pinwatch
