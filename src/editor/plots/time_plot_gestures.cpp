#include "core/text.h"
#include "core/tr.h"
#include "core/units.h"
#include "core/value_order.h"
#include "core/value_text.h"
#include "editor/plots/time_plot.h"
#include "editor/widgets/labels.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QToolTip>

namespace pinwatch {
namespace {

constexpr double zoomPerNotch = 0.75;
constexpr double limitGrip = 6; ///< Pixels on either side, also of a cursor

Span shiftedSpan(Span span, double distance)
{
    return {span.from + distance, span.to + distance};
}

/// In `unit`. Nothing unless it is a finite number, bare or with a unit that fits.
std::optional<double> typedLimit(QString text, const QString &unit)
{
    // A comma is a decimal one, unless it may as well mark thousands.
    static const QRegularExpression thousands(R"((?<!\d)[1-9]\d{0,2},\d{3}(?!\d))");
    if (!text.contains(thousands))
        text.replace(',', '.');
    std::optional<Value> number = parseNumber(text.trimmed());
    if (const std::optional<Quantity> quantity = number || unit.isEmpty() ? std::nullopt : quantityIn(text)) {
        if (const Conversion conversion = conversionBetween(quantity->unit, unit); conversion.fits())
            number = conversion(quantity->number);
    }
    return number && std::isfinite(number->toDouble()) ? std::optional(number->toDouble()) : std::nullopt;
}

/// A click beside it takes what was typed, as in any other field. Only Escape drops that.
class LimitBox : public QWidget {
public:
    LimitBox(QWidget *plot, double limit, QString unit, std::function<void(double)> take)
        : QWidget(plot, Qt::Popup), field(new QLineEdit(numberText(limit), this)), m_unit(std::move(unit)),
          m_take(std::move(take))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        connect(field, &QLineEdit::returnPressed, this, [this] {
            if (!typedLimit(field->text(), m_unit))
                return QToolTip::showText(pos(), plainToolTip(advice()), field);
            field->setModified(true);
            close();
        });
    }

    QLineEdit *const field;

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->matches(QKeySequence::Cancel))
            field->setModified(false);
        QWidget::keyPressEvent(event);
    }

    void closeEvent(QCloseEvent *) override
    {
        if (!field->isModified())
            return;
        field->setModified(false);
        if (const std::optional<double> limit = typedLimit(field->text(), m_unit))
            m_take(*limit);
        else
            complainSoon();
    }

private:
    /// A dialog waits for all popups to close, so one that opens while this closes would wait for ever.
    void complainSoon() const
    {
        QWidget *const owner = parentWidget()->window();
        const QString problem = fill(Tr::tr("The limit was not changed to %1."), field->text());
        QMetaObject::invokeMethod(
            owner, [owner, problem, help = advice()] { showFailure(owner, problem, help); }, Qt::QueuedConnection);
    }

    QString advice() const { return fill(Tr::tr("Type a number, such as %1."), ("4.75 " + m_unit).trimmed()); }

    QString m_unit;
    std::function<void(double)> m_take;
};

} // namespace

void TimePlot::wheelEvent(QWheelEvent *event)
{
    // Beside the curves, the wheel scrolls through the stack of plots.
    if (!frame().area.contains(event->position()))
        return event->ignore();
    event->accept();
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const double factor = std::pow(zoomPerNotch, notches.y());
    if (event->modifiers() & Qt::ControlModifier) {
        m_chosenHeights = scaled(frame().y, frame().yAt(event->position().y()), factor);
        redraw();
    } else {
        const Span zoomed = scaled(m_time, frame().xAt(event->position().x()), factor);
        Q_EMIT timeWanted(shiftedSpan(zoomed, -notches.x() * m_time.length() / 10));
    }
}

TimePlot::Gesture TimePlot::limitAt(QPointF pixel) const
{
    const auto &band = m_plot.figure.band;
    if (!band || !band->times.empty() || m_plot.probePath.isEmpty() || !frame().area.contains(pixel))
        return Gesture::None;
    const auto distanceTo = [&](double limit, const QString &parameter) {
        return parameter.isEmpty() ? Extremes::infinity : std::abs(frame().pixelOfY(limit) - pixel.y());
    };
    const double toLower = distanceTo(band->lower.front(), band->lowerParameter);
    const double toUpper = distanceTo(band->upper.front(), band->upperParameter);
    if (std::min(toLower, toUpper) > limitGrip)
        return Gesture::None;
    // Limits that lie on each other part in the direction from which they are taken.
    const bool isLower = toLower == toUpper ? frame().yAt(pixel.y()) < band->lower.front() : toLower < toUpper;
    return isLower ? Gesture::LowerLimit : Gesture::UpperLimit;
}

TimePlot::Gesture TimePlot::cursorAt(QPointF pixel) const
{
    const auto isNear = [&](std::optional<double> time) {
        return time && frame().area.contains(pixel) && std::abs(frame().pixelOfX(*time) - pixel.x()) <= limitGrip;
    };
    return isNear(m_cursors.b) ? Gesture::CursorB : isNear(m_cursors.a) ? Gesture::CursorA : Gesture::None;
}

double TimePlot::cursorTimeAt(QPointF pixel) const
{
    const QRectF &area = frame().area;
    const double time = frame().xAt(std::clamp(pixel.x(), area.left(), area.right()));
    // No more digits than a pixel is worth.
    return roundedTo(time, roundStep(m_time.length() / area.width() / 2));
}

void TimePlot::placeCursor(double time)
{
    TimeCursors cursors = m_cursors;
    const bool isA = !cursors.a || (cursors.b && std::abs(time - *cursors.a) < std::abs(time - *cursors.b));
    (isA ? cursors.a : cursors.b) = time;
    Q_EMIT cursorsWanted(cursors);
}

void TimePlot::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton)
        return event->ignore();
    m_pressedAt = event->position();
    m_frameAtPress = frame();
    m_gesture = event->button() == Qt::LeftButton ? limitAt(m_pressedAt) : Gesture::None;
    m_hasDragged = false;
    m_cursorsBeforeClick = m_cursors;
    if (m_gesture == Gesture::None && event->button() == Qt::LeftButton)
        m_gesture = cursorAt(m_pressedAt);
    if (event->modifiers() & Qt::ShiftModifier)
        m_gesture = Gesture::Range;
    else if (event->modifiers() & Qt::ControlModifier && axis().isEmpty())
        m_gesture = Gesture::Selection;
    else if (m_gesture == Gesture::None)
        m_gesture = Gesture::Pan;
}

void TimePlot::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF pixel = event->position();
    if (m_gesture != Gesture::None)
        return dragTo(pixel);
    m_hoveredLimit = limitAt(pixel);
    const bool isOnLimit = m_hoveredLimit != Gesture::None;
    const bool isOnCursor = cursorAt(pixel) != Gesture::None;
    viewport()->setCursor(isOnLimit ? Qt::SizeVerCursor : isOnCursor ? Qt::SizeHorCursor : Qt::ArrowCursor);
    const bool reads = frame().area.contains(pixel) && !isOnLimit;
    Q_EMIT cursorWanted(reads ? std::optional(frame().xAt(pixel.x())) : std::nullopt);
}

void TimePlot::dragTo(QPointF pixel)
{
    const PlotFrame &start = m_frameAtPress;
    m_hasDragged |= (pixel - m_pressedAt).manhattanLength() >= 3;
    if (m_gesture == Gesture::Selection) {
        Q_EMIT cursorsWanted({cursorTimeAt(m_pressedAt), cursorTimeAt(pixel)});
    } else if (m_gesture == Gesture::CursorA) {
        Q_EMIT cursorsWanted({cursorTimeAt(pixel), m_cursors.b});
    } else if (m_gesture == Gesture::CursorB) {
        Q_EMIT cursorsWanted({m_cursors.a, cursorTimeAt(pixel)});
    } else if (m_gesture == Gesture::Pan) {
        if (m_chosenHeights)
            m_chosenHeights = shiftedSpan(start.y, start.yAt(m_pressedAt.y()) - start.yAt(pixel.y()));
        Q_EMIT timeWanted(shiftedSpan(start.x, start.xAt(m_pressedAt.x()) - start.xAt(pixel.x())));
    } else if (m_gesture == Gesture::Range) {
        m_draggedRange =
            Span{start.xAt(std::min(pixel.x(), m_pressedAt.x())), start.xAt(std::max(pixel.x(), m_pressedAt.x()))};
    } else if (const auto &band = m_plot.figure.band;
               band && (m_draggedLimit || std::abs(pixel.y() - m_pressedAt.y()) >= 3)) {
        const double limit = roundedTo(start.yAt(pixel.y()), roundStep(start.y.length() / start.area.height()));
        m_draggedLimit = m_gesture == Gesture::LowerLimit ? std::min(limit, band->upper.front())
                                                          : std::max(limit, band->lower.front());
    }
    viewport()->update();
}

void TimePlot::mouseReleaseEvent(QMouseEvent *event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    const auto range = std::exchange(m_draggedRange, {});
    const auto limit = std::exchange(m_draggedLimit, {});
    viewport()->update();
    if (gesture == Gesture::Pan && !m_hasDragged && event->button() == Qt::LeftButton && axis().isEmpty() &&
        frame().area.contains(m_pressedAt))
        placeCursor(cursorTimeAt(m_pressedAt));
    if (range && std::abs(event->position().x() - m_pressedAt.x()) >= QApplication::startDragDistance())
        Q_EMIT timeWanted(padded(*range, 0));
    if (limit && m_plot.figure.band) {
        // Copies: the edit replaces the plot.
        const Band band = *m_plot.figure.band;
        Q_EMIT limitDragged(SuitePath(m_plot.probePath),
                            gesture == Gesture::LowerLimit ? band.lowerParameter : band.upperParameter, *limit,
                            QString(m_plot.figure.curves.first().unit));
    }
}

void TimePlot::typeLimit(Gesture which, QPoint place)
{
    const Band &band = *m_plot.figure.band;
    const bool isLower = which == Gesture::LowerLimit;
    const QString parameter = isLower ? band.lowerParameter : band.upperParameter;
    const QString unit = m_plot.figure.curves.first().unit;
    auto *popup = new LimitBox(this, (isLower ? band.lower : band.upper).front(), unit,
                               [this, parameter, unit, path = SuitePath(m_plot.probePath)](double limit) {
                                   // Whoever takes it may open a dialog; see LimitBox::complainSoon().
                                   QMetaObject::invokeMethod(
                                       this, [=, this] { Q_EMIT limitDragged(path, parameter, limit, unit); },
                                       Qt::QueuedConnection);
                               });
    QLineEdit *field = popup->field;
    field->setAccessibleName(parameter);
    popup->adjustSize();
    popup->move(place - QPoint(field->sizeHint().width(), field->sizeHint().height() / 2));
    field->selectAll();
    popup->show();
    field->setFocus();
}

void TimePlot::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const Gesture limit = limitAt(event->position()); limit != Gesture::None)
        return typeLimit(limit, event->globalPosition().toPoint());
    // Its first click has set a cursor.
    if (axis().isEmpty())
        Q_EMIT cursorsWanted(m_cursorsBeforeClick);
    Q_EMIT fitWanted();
}

void TimePlot::moveCursorBy(int samples)
{
    if (m_curves.isEmpty() || m_curves.first().samples().isEmpty() || m_curves.first().isPairs())
        return;
    const Series &series = m_curves.first().samples();
    const double shift = m_curves.first().style().shift;
    const double now = m_cursor.value_or(m_focus ? m_focus->time.from : m_time.from);
    // Taking the shift off again may miss the sample by a rounding error.
    const double from = now - shift + (shift == 0 ? 0 : samples * roundingSlack(now, shift));
    const qint64 index = samples > 0 ? series.indexAt(std::nextafter(from, HUGE_VAL)) : series.indexAt(from) - 1;
    const double time = SeriesCursor(series)[std::clamp<qint64>(index, 0, series.size() - 1)].time + shift;
    if (!m_time.contains(time))
        Q_EMIT timeWanted(shiftedSpan(m_time, time - m_time.from - m_time.length() / 2));
    Q_EMIT cursorWanted(time);
}

void TimePlot::keyPressEvent(QKeyEvent *event)
{
    const double anchor = m_cursor.value_or(m_time.from + m_time.length() / 2);
    const int direction = event->key() == Qt::Key_Left ? -1 : 1;
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: Q_EMIT timeWanted(scaled(m_time, anchor, zoomPerNotch)); break;
    case Qt::Key_Minus: Q_EMIT timeWanted(scaled(m_time, anchor, 1 / zoomPerNotch)); break;
    case Qt::Key_Home: Q_EMIT fitWanted(); break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (event->modifiers() & Qt::ShiftModifier)
            moveCursorBy(direction);
        else
            Q_EMIT timeWanted(shiftedSpan(m_time, direction * m_time.length() / 10));
        break;
    case Qt::Key_A:
    case Qt::Key_B:
        if (axis().isEmpty())
            Q_EMIT cursorsWanted(event->key() == Qt::Key_A ? TimeCursors{anchor, m_cursors.b}
                                                           : TimeCursors{m_cursors.a, anchor});
        break;
    case Qt::Key_Escape:
        if (m_gesture == Gesture::None)
            Q_EMIT cursorsWanted({});
        m_gesture = Gesture::None;
        m_draggedRange.reset();
        m_draggedLimit.reset();
        Q_EMIT cursorWanted(std::nullopt);
        break;
    default: event->ignore();
    }
}

void TimePlot::leaveEvent(QEvent *)
{
    m_hoveredLimit = Gesture::None;
    Q_EMIT cursorWanted(std::nullopt);
}

} // namespace pinwatch
