#include "editor/viewer/line_up_box.h"

#include "core/tr.h"
#include "editor/viewer/signal_list.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace pinwatch {

LineUpBox::LineUpBox(SignalSession &session, const SignalList &signals)
    : m_session(session), m_signals(signals), m_by(new QComboBox), m_condition(new QWidget), m_signal(new QComboBox),
      m_relation(new QComboBox), m_value(new QLineEdit), m_problem(new ProblemLabel)
{
    m_by->setObjectName("lineUp");
    m_by->setAccessibleName(Tr::tr("Line up"));
    m_by->addItems({Tr::tr("Line up by the start"), Tr::tr("Line up by the clock"), Tr::tr("Line up where first…")});
    m_signal->setAccessibleName(Tr::tr("Signal of the condition"));
    m_relation->setAccessibleName(Tr::tr("Comparison"));
    m_relation->addItem("≥", ">=");
    m_relation->addItem("≤", "<=");
    m_relation->addItem("=", "=");
    m_value->setAccessibleName(Tr::tr("Value of the condition"));
    m_value->setPlaceholderText(Tr::tr("A number or a state"));
    for (QComboBox *box : {m_by, m_signal})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QComboBox *box : {m_by, m_signal, m_relation})
        connect(box, &QComboBox::activated, this, &LineUpBox::apply);
    connect(m_value, &QLineEdit::editingFinished, this, [this] {
        if (m_value->isModified())
            apply();
    });

    auto *grid = new QGridLayout(m_condition);
    grid->addWidget(m_signal, 0, 0, 1, 2);
    grid->addWidget(m_relation, 1, 0);
    grid->addWidget(m_value, 1, 1);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    makeColumn(*this, 3, {m_by, m_condition, m_problem});
    hide();
}

void LineUpBox::apply()
{
    LineUp lineUp{LineUp::By(m_by->currentIndex())};
    if (lineUp.by == LineUp::By::Condition)
        lineUp = {lineUp.by, m_signal->currentText(), m_relation->currentData().toString(), m_value->text()};
    m_value->setModified(false);
    m_session.arrange(Tr::tr("Line Up"), [&](Arrangement &arrangement) { arrangement.lineUp = lineUp; });
}

void LineUpBox::refresh()
{
    const LineUp &lineUp = m_session.arrangement().lineUp;
    setVisible(m_session.sources().size() > 1 || lineUp.by == LineUp::By::Condition);
    m_by->setCurrentIndex(int(lineUp.by));
    m_condition->setVisible(lineUp.by == LineUp::By::Condition);
    QStringList names = m_signals.names();
    if (!lineUp.signal.isEmpty() && !names.contains(lineUp.signal))
        names.append(lineUp.signal);
    if (std::exchange(m_names, names) != names) {
        m_signal->clear();
        m_signal->addItems(names);
    }
    m_signal->setCurrentIndex(std::max(0, int(names.indexOf(lineUp.signal))));
    m_relation->setCurrentIndex(std::max(0, m_relation->findData(lineUp.relation)));
    if (!m_value->isModified())
        m_value->setText(lineUp.value);

    QStringList problems;
    for (const SignalSource &source : m_session.sources()) {
        if (!source.misplaced.isEmpty() && !source.isHidden)
            problems.append(source.misplaced);
    }
    if (const qsizetype more = problems.size() - 2; more > 0)
        problems = problems.first(2) << Tr::tr("So it is with %n more.", nullptr, int(more));
    m_problem->setProblem(problems.join('\n'), false);
}

} // namespace pinwatch
