#include "editor/forms/field.h"

#include "core/tr.h"
#include "editor/forms/value_typing.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace pinwatch {

Field::Field(Document &document, Parameter parameter) : m_document(document), m_parameter(std::move(parameter))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    connect(this, &Field::finished, this, &Field::showWhatIsApplied);
}

QString Field::differingText()
{
    return Tr::tr("they differ");
}

/// An edit that was not taken must not stay on show.
void Field::showWhatIsApplied()
{
    if (m_isPresenting || m_shown == m_applied)
        return;
    const QScopedValueRollback presenting(m_isPresenting, true);
    m_shown = m_applied;
    showValue(m_applied);
}

void Field::present(const FormContent &content)
{
    const QScopedValueRollback presenting(m_isPresenting, true);
    std::optional<Value> value;
    if (content.settings.contains(m_parameter.name))
        value = content.settings[m_parameter.name];
    m_applied = value;
    m_differs = content.differing.contains(m_parameter.name);
    showContext(content);
    if (!std::exchange(m_hasShown, true) || value != m_shown) {
        m_shown = value;
        showValue(value);
    }
}

void Field::setInput(QWidget *input)
{
    input->setObjectName(m_parameter.name);
    input->setAccessibleName(m_parameter.title);
    input->setAccessibleDescription(m_parameter.help);
    input->installEventFilter(this);
    layout()->addWidget(input);
    setFocusProxy(input);
}

void Field::report(const std::optional<Value> &value)
{
    if (m_isPresenting || (value == m_shown && !m_differs))
        return;
    m_shown = value;
    Q_EMIT edited(value);
}

void Field::reportFinal(const std::optional<Value> &value)
{
    report(value);
    Q_EMIT finished();
}

QString Field::placeholder() const
{
    if (m_differs)
        return differingText();
    if (!m_parameter.fallback.isNil())
        return fieldText(m_parameter.type, m_parameter.fallback);
    if (m_parameter.learned && m_parameter.required)
        return Tr::tr("type or record");
    if (m_parameter.required)
        return m_parameter.input ? Tr::tr("type or wire") : Tr::tr("required");
    return {};
}

bool Field::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusOut)
        Q_EMIT finished();
    // Every key is already an edit of the suite, so undo is the window's.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    return false;
}

} // namespace pinwatch
