#include "editor/widgets/labels.h"

#include "core/text.h"
#include "editor/theme/verdict_style.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QMessageBox>
#include <QVBoxLayout>

namespace pinwatch {

QLabel *plainLabel(const QString &text, QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel *quietLabel(const QString &text, QWidget *parent)
{
    QLabel *label = plainLabel(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel *headingLabel(const QString &text, double scale, QWidget *parent)
{
    QLabel *label = plainLabel(text, parent);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel *addEmptyHint(QAbstractScrollArea &view)
{
    QLabel *hint = plainLabel();
    hint->setObjectName("emptyHint");
    hint->setAlignment(Qt::AlignCenter);
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    (new QVBoxLayout(view.viewport()))->addWidget(hint);
    return hint;
}

void showOrHide(QLabel &label, const QString &text)
{
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

ProblemLabel::ProblemLabel(QWidget *parent) : QLabel(parent)
{
    setObjectName("problem");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the panel.
    setMinimumWidth(1);
    hide();
}

void ProblemLabel::setProblem(const QString &text, bool isError)
{
    m_isError = isError;
    tint();
    showOrHide(*this, text);
}

bool ProblemLabel::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        tint();
    return QLabel::event(event);
}

void ProblemLabel::tint()
{
    const QColor color = verdictColor(m_isError ? Verdict::Failed : Verdict::Inconclusive, QApplication::palette());
    if (QPalette colors = palette(); colors.color(QPalette::WindowText) != color) {
        colors.setColor(QPalette::WindowText, color);
        setPalette(colors);
    }
}

QString menuText(const QString &text)
{
    return text.simplified().replace('&', "&&");
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<qt>" + shortened(text, 2000).toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void showFailure(QWidget *parent, const QString &what, const QString &cause)
{
    constexpr int linesShown = 8;
    const bool isLong = cause.count('\n') >= linesShown;
    // The informative text of a box cannot be told to stay plain.
    auto *box =
        new QMessageBox(QMessageBox::Warning, QApplication::applicationDisplayName(), {}, QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(what + "\n\n" + (isLong ? cause.section('\n', 0, linesShown - 1) + "\n…" : cause));
    if (isLong)
        box->setDetailedText(cause);
    box->open();
}

} // namespace pinwatch
