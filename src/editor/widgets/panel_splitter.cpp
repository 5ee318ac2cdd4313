#include "editor/widgets/panel_splitter.h"

#include <QSettings>

namespace pinwatch {

PanelSplitter::PanelSplitter(const QString &name, Qt::Orientation orientation, const QList<Part> &parts)
    : QSplitter(orientation), m_parts(parts)
{
    setObjectName(name);
    setChildrenCollapsible(false);
    setHandleWidth(4);
    for (const Part &part : parts) {
        addWidget(part.widget);
        setStretchFactor(count() - 1, part.lines == 0);
    }
    connect(this, &QSplitter::splitterMoved, this, &PanelSplitter::rememberSizes);
}

QString PanelSplitter::keyOf(int index) const
{
    return "panelSizes/" + objectName() + '/' + QString::number(index);
}

void PanelSplitter::rememberSizes()
{
    for (int index = 0; index < count(); ++index) {
        if (m_parts[index].lines > 0 && !widget(index)->isHidden())
            QSettings().setValue(keyOf(index), sizes().at(index));
    }
}

void PanelSplitter::setMainNeed(int pixels)
{
    if (std::exchange(m_mainNeed, pixels) != pixels)
        arrange();
}

void PanelSplitter::forgetSizes()
{
    QSettings().remove("panelSizes/" + objectName());
    arrange();
}

void PanelSplitter::arrange()
{
    // A line of the usual 9 points at 96 dots per inch is 16 pixels high.
    const double line = fontInfo().pixelSize() * 4.0 / 3;
    const int whole = orientation() == Qt::Horizontal ? width() : height();
    int rest = whole;
    QList<int> wanted(count());
    for (int index = 0; index < count(); ++index) {
        const Part &part = m_parts[index];
        if (part.lines == 0 || widget(index)->isHidden())
            continue;
        const int leftOver = m_mainNeed > 0 && index == count() - 1 ? rest - m_mainNeed - handleWidth() : 0;
        const int usual =
            std::max(qRound(std::max(part.lines * line, part.share * whole)), std::min(leftOver, whole * 2 / 3));
        wanted[index] = QSettings().value(keyOf(index), usual).toInt();
        rest -= wanted[index] + handleWidth();
    }
    // Sizes from a larger screen shrink together, rather than squeeze out the main part.
    wanted[std::ranges::find(m_parts, 0, &Part::lines) - m_parts.begin()] = std::max(rest, whole / 3);
    setSizes(wanted);
}

void PanelSplitter::resizeEvent(QResizeEvent *event)
{
    QSplitter::resizeEvent(event);
    arrange();
}

} // namespace pinwatch
