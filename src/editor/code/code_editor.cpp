#include "editor/code/code_editor.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/code/code_area.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "smalltalk/formula.h"
#include "smalltalk/formula/tokens.h"

#include <QDeadlineTimer>
#include <QEvent>
#include <QLabel>

namespace pinwatch {
namespace {

QLabel *codeRemarkLabel(const char *name, QWidget *parent)
{
    QLabel *label = plainLabel({}, parent);
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word in a message must not widen the form.
    label->setMinimumWidth(1);
    label->hide();
    return label;
}

void showCodeRemark(QLabel *label, const QString &text)
{
    constexpr qsizetype longest = 300;
    showOrHide(*label, shortened(text, longest));
}

} // namespace

CodeEditor::CodeEditor(QWidget *parent)
    : QWidget(parent), m_area(new CodeArea(m_names, this)), m_problem(codeRemarkLabel("problem", this)),
      m_result(codeRemarkLabel("result", this)), m_remarks(new QWidget(this))
{
    makeColumn(*this, 2, {m_area, m_remarks})->setAlignment(Qt::AlignTop);
    makeColumn(*m_remarks, 2, {m_problem, m_result})->setAlignment(Qt::AlignTop);
    m_remarks->setMinimumHeight(2 * fontMetrics().lineSpacing());
    setFocusProxy(m_area);
    setFocusPolicy(Qt::StrongFocus);
    m_area->setAccessibleName(Tr::tr("Formula"));
    fitHeight();

    constexpr int typingPause = 200;
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &CodeEditor::review);
    connect(m_area, &CodeArea::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_area, &CodeArea::textChanged, this, &CodeEditor::fitHeight);
    connect(m_area, &CodeArea::finished, this, &CodeEditor::commit);
}

CodeEditor::~CodeEditor()
{
    // The area loses the focus when it is destroyed, which is after the members here.
    m_area->disconnect(this);
}

QString CodeEditor::code() const
{
    return m_area->isBareFormula() ? QString() : m_area->text();
}

void CodeEditor::setCode(const QString &code)
{
    if (code.isEmpty() && !m_area->isBareFormula()) {
        m_area->setText("= ");
        m_area->setCursorPosition(0, 2);
    } else if (code != this->code()) {
        m_area->setText(code);
        // What is typed before its = would make Smalltalk of a formula.
        if (smalltalk::isFormula(code))
            m_area->SendScintilla(QsciScintillaBase::SCI_SETEMPTYSELECTION, m_area->length());
    }
    m_committedCode = this->code();
    review();
}

void CodeEditor::setNames(smalltalk::Names names)
{
    m_names = std::move(names);
    m_names.units.insert(m_units);
    review();
}

void CodeEditor::setPreview(const QString &text, const QHash<QString, QString> &units)
{
    m_preview = text;
    m_previewedCode = code();
    for (const QString &name : m_units.keys())
        m_names.units.remove(name);
    m_units = units;
    m_names.units.insert(m_units);
    review();
}

void CodeEditor::setTrialValues(Settings values)
{
    m_trialValues = std::move(values);
    review();
}

void CodeEditor::commit()
{
    const QString edited = code();
    if (std::exchange(m_committedCode, edited) != edited)
        Q_EMIT committed(edited);
}

void CodeEditor::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_pause.start();
}

void CodeEditor::fitHeight()
{
    // A formula is mostly one line, and both conditions of a rule should be in sight.
    const int fewestLines = code().isEmpty() || smalltalk::isFormula(code()) ? 2 : 4;
    constexpr int mostLines = 14;
    const int lines = std::clamp(m_area->lines() + 1, fewestLines, mostLines);
    m_area->setFixedHeight(lines * m_area->textHeight(0) + 2 * m_area->frameWidth());
}

void CodeEditor::review()
{
    m_pause.stop();
    const QString text = code();
    const auto problems = text.trimmed().isEmpty() ? QList<smalltalk::Problem>() : smalltalk::diagnose(text, m_names);
    m_area->underline(problems);
    // The remarks keep the room that they once had, so that the fields below stay under the pointer.
    if (m_area->hasFocus())
        m_remarks->setMinimumHeight(
            std::max(m_remarks->minimumHeight(), m_remarks->heightForWidth(m_remarks->width())));

    const auto worst = std::ranges::max_element(problems, {}, &smalltalk::Problem::severity);
    const bool hasError = worst != problems.end() && worst->severity == Severity::Error;
    QString remark;
    if (worst != problems.end()) {
        remark = fill(hasError ? Tr::tr("Error at %1") : Tr::tr("Warning at %1"), worst->placedIn(text));
        QPalette colours;
        colours.setColor(QPalette::WindowText, m_area->colourOf(worst->severity));
        m_problem->setPalette(colours);
    }
    showCodeRemark(m_problem, remark);
    m_area->setAccessibleDescription(remark);
    const bool isEmpty = text.trimmed().isEmpty();
    showCodeRemark(m_result, isEmpty                   ? example()
                             : hasError                ? QString()
                             : !m_preview.isEmpty()    ? m_preview
                             : m_trialValues.isEmpty() ? QString()
                                                       : trialResult());
    // The preview of earlier code stays until the next one comes, or the form would jump with each key.
    const bool isOutdated = !isEmpty && !m_preview.isEmpty() && m_previewedCode != text;
    m_result->setForegroundRole(isOutdated ? QPalette::PlaceholderText : QPalette::WindowText);
}

QString CodeEditor::example() const
{
    const auto isSignal = [](const QString &name) { return name != u"time" && name != u"state"; };
    const auto first = std::ranges::find_if(m_names.slots, isSignal);
    const QString name = first != m_names.slots.end() ? *first : m_names.constants.names().value(0, "x");
    const QString unit = m_names.units.value(name);
    return fill(Tr::tr("For example 10%2 <= %1 <= 20%2, or abs(%1 - 15) < 2. Ctrl+Space lists names and functions. "
                       "For Smalltalk, delete the =."),
                smalltalk::spelledInFormula(name), unit.isEmpty() ? QString() : ' ' + unit);
}

QString CodeEditor::trialResult() const
{
    smalltalk::Program program(code(), m_names);
    QStringList slotNames = m_names.slots;
    for (const auto &[prefix, slot] : program.prefixed())
        slotNames.append(prefix + ' ' + m_names.slots[slot]);
    Array slots;
    const bool isFormula = smalltalk::isFormula(code());
    auto unitCount = std::ranges::count(smalltalk::formula::tokenize(code()), smalltalk::formula::Token::Kind::Unit,
                                        &smalltalk::formula::Token::kind);
    for (const QString &name : slotNames) {
        const bool isRead = std::ssize(slots) >= m_names.slots.size() || program.reads(int(slots.size()));
        // Beside another unit, a run may convert a value whose own is not known here, and so answer something else.
        if (isRead && isFormula && !m_names.units.contains(name) && ++unitCount > 1)
            return {};
        if (isRead && !m_trialValues.contains(name) && !m_names.assignable.contains(name))
            return {};
        slots.push_back(m_trialValues[name]);
    }
    // This runs in the window's thread, so it gets little time.
    const QDeadlineTimer deadline(std::chrono::milliseconds(100));
    try {
        return fill(Tr::tr("Result on the last value: %1"), program.runAndPrint(slots, [&] {
            if (deadline.hasExpired())
                throw Interrupted();
        }));
    } catch (const Error &error) {
        return fill(Tr::tr("Fails on the last value: %1"), error.message());
    } catch (const Interrupted &) {
        return Tr::tr("Takes too long to try on the last value");
    }
}

} // namespace pinwatch
