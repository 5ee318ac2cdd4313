#include "editor/forms/form_row.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/value_typing.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/name_prompt.h"
#include "suite/graph.h"
#include "suite/linked.h"
#include "suite/queries.h"

#include <QGridLayout>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolButton>

namespace pinwatch {
namespace {

/// Names and pins are needed before a run, when variables have no value yet.
bool takesVariables(const Parameter &parameter)
{
    return !QList{Type::Names, Type::Diagram, Type::Probe, Type::Device}.contains(parameter.type) &&
           !QStringList{"description", "note", "signals", "hold", "groups", "requirement"}.contains(parameter.name);
}

/// Besides those that say so, the line that is sent to a device.
bool mayBePassword(const Parameter &parameter, const FormContent &content)
{
    static const QRegularExpression telling("passw|secret|token", QRegularExpression::CaseInsensitiveOption);
    return parameter.name.contains(telling) ||
           (parameter.name == "text" && findParameter(content.parameters, "device"));
}

/// Tab then goes from field to field, and what is typed after it does not get lost on a button.
void reachByShortcut(QToolButton &button, QWidget &row)
{
    const QKeySequence keys(Qt::CTRL | Qt::Key_Period);
    button.setFocusPolicy(Qt::NoFocus);
    button.setToolTip(fill("%1 (%2)", button.toolTip(), keys.toString(QKeySequence::NativeText)));
    new QShortcut(keys, &row, &button, &QToolButton::click, Qt::WidgetWithChildrenShortcut);
}

} // namespace

int formLabelWidth(const QWidget &widget)
{
    return widget.fontMetrics().averageCharWidth() * 16;
}

FormRow::FormRow(Document &document, const Parameter &parameter, FieldKind kind, QWidget *parent)
    : QWidget(parent), m_document(document), m_parameter(parameter), m_kind(kind),
      m_field(makeField(kind, document, parameter)), m_problem(new ProblemLabel)
{
    const bool isMarked = parameter.required && !parameter.learned && kind != FieldKind::Locked;
    QLabel *label = plainLabel(isMarked ? parameter.title + QChar::Nbsp + '*' : parameter.title);
    setToolTip(plainToolTip(fill("%1 (%2)", parameter.help, parameter.name).trimmed()));

    auto *options = new QToolButton;
    options->setObjectName(parameter.name + " options");
    options->setIcon(icon("more"));
    options->setIconSize({14, 14});
    options->setAutoRaise(true);
    options->setAccessibleName(fill(Tr::tr("Options of %1"), parameter.title));
    options->setToolTip(Tr::tr("Use a variable or a secret, or go back to the default"));
    // The rows within a nested field have the shortcut for themselves.
    if (kind != FieldKind::Nested)
        reachByShortcut(*options, *this);
    options->setEnabled(takesInput());
    connect(options, &QToolButton::clicked, this, [this, options] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu);
        menu->popup(options->mapToGlobal(options->rect().bottomLeft()));
    });

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setColumnStretch(1, 1);
    if (m_field->isWide()) {
        grid->addWidget(label, 0, 0, 1, 2);
        grid->addWidget(options, 0, 2, Qt::AlignTop);
        grid->addWidget(m_field, 1, 0, 1, 3);
    } else {
        // A word that is too long for the column widens it, and is not cut off.
        label->setFixedWidth(std::max(formLabelWidth(*this), label->minimumSizeHint().width() + 4));
        grid->addWidget(label, 0, 0);
        grid->addWidget(m_field, 0, 1);
        grid->addWidget(options, 0, 2, Qt::AlignTop);
    }
    grid->addWidget(m_problem, 2, 0, 1, 3);
}

bool FormRow::suits(const Parameter &parameter, FieldKind kind) const
{
    const auto shapeOf = [](const Parameter &each) {
        return std::tie(each.name, each.type, each.title, each.help, each.fallback, each.required, each.choices,
                        each.codeNames);
    };
    // A text that loses its last line break is still being typed.
    const bool staysLines = m_kind == FieldKind::Lines && kind == FieldKind::Line;
    return (kind == m_kind || staysLines) && shapeOf(parameter) == shapeOf(m_parameter);
}

void FormRow::present(const FormContent &content, const Diagnostics &problems)
{
    m_isInSuite = !content.path.isEmpty();
    m_field->present(content);
    if (!m_secretOffer && m_kind == FieldKind::Line && mayBePassword(m_parameter, content))
        offerSecret();
    QStringList messages;
    // The field for code says what is wrong with it, and where.
    if (m_kind != FieldKind::Code || !m_field->applied())
        std::ranges::transform(problems, std::back_inserter(messages), &Diagnostic::message);
    if (const QString hint = decimalCommaHint(m_parameter.type, m_field->applied().value_or(Value())); !hint.isEmpty())
        messages.append(hint);
    if (m_field->differs() && m_kind == FieldKind::Code)
        messages.append(Field::differingText());
    m_problem->setProblem(messages.join('\n'), hasErrors(problems));
}

void FormRow::fillMenu(QMenu &menu)
{
    if (m_kind == FieldKind::Variable) {
        const Value value = assembled(m_document.suite()).variables[referencedVariable(*m_field->applied())];
        menu.addAction(Tr::tr("Use a &Fixed Value"), this,
                       [=, this] { choose(value.isNil() ? std::optional<Value>() : value); });
    }
    if (m_kind == FieldKind::Ticks && m_parameter.name == "signals")
        menu.addAction(Tr::tr("Tick &All"), this, [this] { choose(Value::fromTexts(m_parameter.choices)); });
    if (takesVariables(m_parameter)) {
        QMenu *variables = menu.addMenu(icon("variable"), Tr::tr("Use a &Variable"));
        for (const QString &name : declaredVariables(m_document.suite()))
            variables->addAction(menuText(name), this, [=, this] { choose(variableReference(name)); });
        variables->setEnabled(!variables->isEmpty());
        QAction *make = menu.addAction(Tr::tr("&Make a Variable of This…"), this, [this] {
            askName(window(), m_field->mapToGlobal(QPoint()),
                    unusedName(m_parameter.name, declaredVariables(m_document.suite())),
                    [row = QPointer(this)](const QString &name) { return row ? row->makeVariable(name) : QString(); });
        });
        make->setEnabled(m_isInSuite && !m_field->differs() && m_kind != FieldKind::Variable &&
                         !m_field->applied().value_or(m_parameter.fallback).isNil());
        menu.addAction(Tr::tr("Take a &Secret from the Environment…"), this, &FormRow::askForSecret);
    }
    menu.addAction(m_parameter.fallback.isNil() ? Tr::tr("&Clear") : Tr::tr("Back to the &Default"), this,
                   [this] { choose({}); })
        ->setEnabled(m_field->applied() || m_field->differs());
}

QString FormRow::makeVariable(const QString &name)
{
    if (QString problem = nameProblem(name, declaredVariables(m_document.suite())); !problem.isEmpty())
        return problem;
    const Value value = m_field->applied().value_or(m_parameter.fallback);
    m_document.undoStack()->beginMacro(Tr::tr("Make Variable"));
    m_document.edit({}, [&](Suite &suite) { suite.variables.append(name, value); });
    choose(variableReference(name));
    m_document.undoStack()->endMacro();
    return {};
}

void FormRow::offerSecret()
{
    m_secretOffer = new QToolButton;
    m_secretOffer->setObjectName("secretOffer");
    m_secretOffer->setText(Tr::tr("A password? Keep it secret…"));
    m_secretOffer->setToolTip(
        Tr::tr("Take it from an environment variable. It then appears in no suite, report or log."));
    m_secretOffer->setFocusPolicy(Qt::NoFocus);
    connect(m_secretOffer, &QToolButton::clicked, this, &FormRow::askForSecret);
    static_cast<QGridLayout *>(layout())->addWidget(m_secretOffer, 3, 0, 1, 3, Qt::AlignRight);
}

void FormRow::askForSecret()
{
    askName(window(), m_field->mapToGlobal(QPoint()), "ENVIRONMENT_VARIABLE",
            [row = QPointer(this)](const QString &name) { return row ? row->takeSecret(name) : QString(); });
}

QString FormRow::takeSecret(const QString &name)
{
    const QString problem = nameProblem(name, {});
    if (problem.isEmpty())
        choose(Dictionary{{"from-env", name}});
    return problem;
}

void FormRow::choose(const std::optional<Value> &value)
{
    Q_EMIT m_field->finished();
    Q_EMIT m_field->edited(value);
    Q_EMIT m_field->finished();
}

} // namespace pinwatch
