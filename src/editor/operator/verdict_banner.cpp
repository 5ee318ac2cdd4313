#include "editor/operator/verdict_banner.h"

#include "editor/operator/fitted_label.h"
#include "editor/theme/verdict_style.h"

#include <QPainter>
#include <QVBoxLayout>

namespace pinwatch {
namespace {

/// The banner looks the same in every theme.
QPalette bannerPalette()
{
    QPalette palette;
    palette.setColor(QPalette::Base, Qt::white);
    return palette;
}

void paintBarrier(QPainter &painter, const QRect &area, int width)
{
    painter.fillRect(area, QColor(0xf5c518));
    painter.setPen(QPen(Qt::black, width));
    for (int x = -area.height(); x < area.width() + width; x += 3 * width)
        painter.drawLine(x, area.bottom(), x + area.height(), area.top());
    painter.fillRect(area.marginsRemoved({width, width, width, width}), Qt::white);
}

} // namespace

VerdictBanner::VerdictBanner()
    : m_headline(new FittedLabel("headline", 0.3, Qt::AlignHCenter, true)),
      m_detail(new FittedLabel("detail", 0.06, Qt::AlignHCenter, true))
{
    setObjectName("banner");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *column = new QVBoxLayout(this);
    column->setSpacing(0);
    column->addWidget(m_headline, 3);
    column->addWidget(m_detail, 1);
}

bool VerdictBanner::isFilled() const
{
    return m_content.isBusy || m_content.verdict == Verdict::Success || m_content.verdict == Verdict::Failed;
}

void VerdictBanner::setContent(const Content &content)
{
    m_content = content;
    m_headline->setText(content.headline);
    m_detail->setText(content.detail);
    for (FittedLabel *label : {m_headline, m_detail})
        label->setInk(isFilled() ? QColor(Qt::white) : content.verdict ? QColor(Qt::black) : QColor());
    makeRoomForShape();
    update();
}

void VerdictBanner::resizeEvent(QResizeEvent *)
{
    makeRoomForShape();
}

void VerdictBanner::makeRoomForShape()
{
    const int edge = height() / 14;
    layout()->setContentsMargins(m_content.verdict ? height() : edge, edge, 2 * edge, edge);
}

void VerdictBanner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_content.verdict) {
        return painter.fillRect(rect(), m_content.isBusy ? modeColor(ProbeMode::Checking, bannerPalette())
                                                         : palette().color(QPalette::Base));
    }
    const double edge = height() / 8.0;
    const QRectF square(edge, edge, height() - 2 * edge, height() - 2 * edge);
    if (isFilled()) {
        painter.fillRect(rect(), verdictColor(*m_content.verdict, bannerPalette()));
        // The plate has the verdict's outline too, which is all that is seen from afar.
        const double radius = m_content.verdict == Verdict::Success ? square.width() / 2 : edge / 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(square, radius, radius);
    } else {
        paintBarrier(painter, rect(), std::max(4, height() / 16));
    }
    paintVerdict(painter, square, *m_content.verdict, bannerPalette());
}

} // namespace pinwatch
