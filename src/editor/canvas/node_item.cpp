#include "editor/canvas/node_item.h"

#include "core/tr.h"
#include "editor/theme/theme.h"
#include "editor/theme/verdict_style.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <numbers>

namespace pinwatch {
namespace {

constexpr double cornerRadius = 6;
constexpr double textInset = 11;
constexpr double markSize = 14;

/// Draws one line, cut to fit, and answers its width.
double drawLabel(QPainter &painter, const QRectF &box, const QString &text, const QFont &font, const QColor &color,
                 Qt::Alignment alignment = Qt::AlignLeft)
{
    if (text.isEmpty())
        return 0;
    const QFontMetricsF metrics(font);
    double width = metrics.horizontalAdvance(text);
    QString shown = text;
    if (width > box.width()) {
        shown = metrics.elidedText(text, Qt::ElideRight, box.width());
        width = metrics.horizontalAdvance(shown);
    }
    painter.setFont(font);
    painter.setPen(color);
    const double baseline = box.center().y() + (metrics.ascent() - metrics.descent()) / 2;
    painter.drawText(QPointF(alignment == Qt::AlignRight ? box.right() - width : box.left(), baseline), shown);
    return width;
}

QRectF rowAround(double y)
{
    return {textInset, y - rowHeight / 2, nodeWidth - 2 * textInset, rowHeight};
}

/// Points to the right. `radius` is that of the circle within it.
QPolygonF arrowAround(QPointF center, double radius)
{
    const double halfSide = radius * std::numbers::sqrt3;
    return QPolygonF({{-radius, -halfSide}, {2 * radius, 0}, {-radius, halfSide}}).translated(center);
}

void paintProblemMark(QPainter &painter, const QRectF &square, const QColor &color, const CanvasStyle &style)
{
    painter.setPen(QPen(style.body, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    const double middle = square.center().x();
    painter.drawPolygon(QPolygonF({{middle, square.top()}, square.bottomRight(), square.bottomLeft()}));
    painter.setPen(QPen(style.body, 1.7, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(middle, square.top() + 5), QPointF(middle, square.bottom() - 5.5));
    painter.drawPoint(QPointF(middle, square.bottom() - 2.5));
}

} // namespace

void NodeItem::setLook(const NodeLook &look)
{
    if (look.height != m_look.height)
        prepareGeometryChange();
    change(m_look, look);
}

QRectF NodeItem::badgeBox(const BadgeLook &badge) const
{
    return {pos() + QPointF(6, badge.y + 2), QSizeF(nodeWidth - 12, badgeHeight - 4)};
}

QRectF NodeItem::boundingRect() const
{
    return QRectF(0, 0, nodeWidth, m_look.height).adjusted(-grabDistance - 1, -9, grabDistance + 1, 8);
}

void NodeItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) < detailZoom) {
        paintFromAfar(*painter);
        return;
    }

    paintFrame(*painter);
    paintHeader(*painter);
    for (const BadgeLook &badge : std::as_const(m_look.badges))
        paintBadge(*painter, badge);
    for (const PinLook &pin : std::as_const(m_look.pins)) {
        paintPin(*painter, pin);
        if (!pin.isThenHandle())
            paintPinLabel(*painter, pin);
    }
    double y = m_look.height - double(m_look.settings.size()) * rowHeight;
    for (const QString &setting : std::as_const(m_look.settings)) {
        drawLabel(*painter, rowAround(y), setting, style().smallFont, style().faintText);
        y += rowHeight;
    }
    if (m_look.isSkipped)
        painter->fillRect(QRectF(0, 0, nodeWidth, m_look.height), seeThrough(style().background, 130));
}

void NodeItem::paintFromAfar(QPainter &painter) const
{
    const QColor alarm = alarmColor();
    const QColor color = isMarked() ? style().selection : alarm.isValid() ? alarm : m_look.color;
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRectF(0, 0, nodeWidth, m_look.height), blended(style().body, color, isMarked() ? 0.7 : 0.3));
    painter.fillRect(QRectF(0, 0, nodeWidth, headerHeight), color);
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
}

/// The colour of what went wrong here, in the suite or in the latest run; invalid if nothing did.
QColor NodeItem::alarmColor() const
{
    Verdict verdict = m_state.isStale ? Verdict::None : m_state.verdict;
    for (const auto &badge : m_state.badges)
        verdict = std::max(verdict, badge.value.isStale ? Verdict::None : badge.value.verdict);
    if (verdict >= Verdict::Failed)
        return verdictColor(verdict, style().palette);
    return m_look.severity == Severity::Error ? style().error : QColor();
}

void NodeItem::paintFrame(QPainter &painter) const
{
    const QRectF frame(0, 0, nodeWidth, m_look.height);
    // Small on screen, round corners cost much and hardly show.
    const auto fillRounded = [&, isSmall = painter.worldTransform().m11() < 0.5](const QRectF &box, double radius) {
        isSmall ? painter.drawRect(box) : painter.drawRoundedRect(box, radius, radius);
    };
    painter.setPen(Qt::NoPen);
    if (m_state.activity != StepState::Activity::Idle) {
        const bool isPaused = m_state.activity == StepState::Activity::Paused;
        painter.setBrush(blended(style().background, isPaused ? style().warning : style().selection, 0.6));
        fillRounded(frame.adjusted(-7, -7, 7, 7), cornerRadius + 7);
    }
    // Filled shapes within each other are much quicker to paint than a stroke.
    const double edge = isMarked() ? 3.5 : 1;
    painter.setBrush(isMarked() ? style().selection : style().outline);
    fillRounded(frame.adjusted(-edge, -edge, edge, edge), cornerRadius + edge);
    painter.setBrush(style().body);
    // A gap sets the selection off from a header of the same hue.
    const double gap = isMarked() ? 1 : 0;
    fillRounded(frame.adjusted(-gap, -gap, gap, gap), cornerRadius + gap);
    painter.setBrush(m_look.color);
    fillRounded(QRectF(0, 0, nodeWidth, headerHeight - 1), cornerRadius);
    painter.fillRect(QRectF(0, headerHeight / 2, nodeWidth, headerHeight / 2), m_look.color);
}

void NodeItem::paintHeader(QPainter &painter) const
{
    QRectF title = rowAround(13);
    const auto takeSquare = [&] {
        title.setRight(title.right() - markSize - 5);
        return QRectF(title.right() + 8, 6, markSize, markSize);
    };
    if (!m_look.problem.isEmpty()) {
        const QColor color = m_look.severity == Severity::Error ? style().error : style().warning;
        paintProblemMark(painter, takeSquare().adjusted(-1, -1, 1, 0), color, style());
    }
    if (m_state.verdict != Verdict::None) {
        const QRectF square = takeSquare();
        painter.setPen(Qt::NoPen);
        painter.setBrush(style().body);
        painter.drawRoundedRect(square.adjusted(-2, -2, 2, 2), 4, 4);
        paintVerdict(painter, square, m_state.verdict, style().palette, m_state.isStale);
    }
    drawLabel(painter, title, m_look.title, style().titleFont, Qt::white);

    const QColor faint = blended(m_look.color, Qt::white, 0.85);
    const double used = drawLabel(painter, rowAround(29), activityText(), style().smallFont, faint, Qt::AlignRight);
    drawLabel(painter, rowAround(29).adjusted(0, 0, used > 0 ? -used - 6 : 0, 0), m_look.subtitle, style().smallFont,
              faint);
    if (m_state.hasBreakpoint) {
        painter.setPen(QPen(style().body, 1.5));
        painter.setBrush(style().error);
        painter.drawEllipse(QPointF(0, 0), 7, 7);
    }
}

QString NodeItem::activityText() const
{
    switch (m_state.activity) {
    case StepState::Activity::Running: return Tr::tr("running");
    case StepState::Activity::Waiting: return Tr::tr("waiting");
    case StepState::Activity::Paused: return Tr::tr("paused");
    case StepState::Activity::Idle: break;
    }
    if (m_look.isSkipped)
        return Tr::tr("skipped");
    return m_state.firings > 1 && !m_state.isStale ? QString::number(m_state.firings) + "×" : QString();
}

void NodeItem::paintPin(QPainter &painter, const PinLook &pin) const
{
    const QPointF center = pinCenter(pin) - pos();
    QColor color = pin.isFaulty ? style().error : pin.isThenHandle() ? style().then : style().wire;
    if (context().fits && context().fits(pin)) {
        color = style().selection;
        painter.setPen(Qt::NoPen);
        painter.setBrush(seeThrough(color, 80));
        painter.drawEllipse(center, grabDistance, grabDistance);
    } else if (context().fits) {
        color = blended(style().background, color, 0.4);
    }
    const auto fillShape = [&](double radius, const QColor &fill) {
        painter.setBrush(fill);
        if (pin.isThenHandle())
            painter.drawConvexPolygon(arrowAround(center + QPointF(pin.isOutput ? 2.4 : -4.6, 0), radius - 1.2));
        else if (pin.pin.isControl)
            painter.drawRect(QRectF(center, center).adjusted(1 - radius, 1 - radius, radius - 1, radius - 1));
        else
            painter.drawEllipse(center, radius, radius);
    };
    painter.setPen(Qt::NoPen);
    fillShape(pinRadius + 0.5, color);
    if (!pin.isWired)
        fillShape(pinRadius - 1.3, style().body);
}

void NodeItem::paintPinLabel(QPainter &painter, const PinLook &pin) const
{
    const bool isSpare = pin.pin.name.isEmpty();
    const QColor color = pin.isFaulty ? style().error : pin.pin.isControl || isSpare ? style().faintText : style().text;
    QRectF row = rowAround(pin.y);
    const double used = drawLabel(painter, row, isSpare ? Tr::tr("new…") : pin.pin.name.simplified(), style().font,
                                  color, pin.isOutput ? Qt::AlignRight : Qt::AlignLeft);
    if (pin.isOutput)
        return;
    row.adjust(used + 5, 0, pin.sharesRow ? -55 : 0, 0);
    if (const QString &queued = m_state.queued[pin.pin.name]; !queued.isEmpty())
        drawLabel(painter, row, "◂ " + queued, style().smallFont, style().selection);
    else if (!pin.frozenValue.isEmpty())
        drawLabel(painter, row, "= " + pin.frozenValue, style().font, style().faintText);
}

void NodeItem::paintBadge(QPainter &painter, const BadgeLook &badge) const
{
    const QRectF frame = badgeBox(badge).translated(-pos());
    const bool hasRun = m_state.badges.contains(badge.probe);
    const BadgeState &state = m_state.badges[badge.probe];
    const bool isJudged = state.verdict != Verdict::None && !state.isStale;
    const QColor accent = isJudged ? verdictColor(state.verdict, style().palette) : style().outline;
    const bool isChosen = m_markedProbes.contains(badge.probe);

    painter.setPen(QPen(isChosen ? style().selection : accent, isChosen ? 2 : 1.2));
    painter.drawLine(QPointF(nodeWidth, badge.pinY), QPointF(frame.right() - 2, frame.top() + 2));
    painter.setBrush(isJudged ? blended(style().body, accent, 0.13) : style().badge);
    painter.drawRoundedRect(frame, 5, 5);

    QRectF top(frame.left() + 23, frame.top() + 2, frame.width() - 28, 17);
    paintMode(painter, QRectF(frame.left() + 5, top.top() + 2, markSize, markSize), badge.mode, style().palette);
    const QRectF square(top.right() - markSize, top.top() + 2, markSize, markSize);
    const bool hasProblem = !badge.problem.isEmpty() && !badge.awaitsLimits;
    if (hasProblem && !isJudged)
        paintProblemMark(painter, square, style().warning, style());
    else if (hasRun)
        paintVerdict(painter, square, state.verdict, style().palette, state.isStale);
    top.setRight(top.right() - (hasProblem || hasRun ? markSize + 4 : 0));
    QRectF bottom(frame.left() + 6, top.bottom(), frame.width() - 11, 15);
    const QString limits = isJudged && !state.allowed.isEmpty() ? state.allowed
                           : badge.awaitsLimits                 ? Tr::tr("no limits yet")
                           : badge.limits.isEmpty()             ? badge.typeTitle
                                                                : badge.limits;
    const auto drawAtRight = [&](QRectF &line, const QString &text) {
        line.setRight(line.right() - 4 - drawLabel(painter, line, text, style().smallFont, accent, Qt::AlignRight));
    };
    if (isJudged) {
        // The value stands beside its limits if there is room, so that the name need not be cut.
        const bool fitsBelow =
            QFontMetricsF(style().smallFont).horizontalAdvance(limits + state.measured) + 4 <= bottom.width();
        if (!state.measured.isEmpty())
            drawAtRight(fitsBelow ? bottom : top, state.measured);
        if (state.violationCount > 0)
            drawAtRight(fitsBelow && !state.measured.isEmpty() ? top : bottom,
                        QString::number(state.violationCount) + "×");
    }
    drawLabel(painter, top, badge.probe, style().font,
              badge.mode == ProbeMode::Inactive ? style().faintText : style().text);
    drawLabel(painter, bottom, limits, style().smallFont, style().faintText);
}

} // namespace pinwatch
