#include "editor/history/history_filter_bar.h"

#include "core/tr.h"

#include <QComboBox>
#include <QLineEdit>

namespace pinwatch {

HistoryFilterBar::HistoryFilterBar()
    : m_period(addChoice("period", Tr::tr("Period"), Tr::tr("All times"))),
      m_suite(addChoice("suite", Tr::tr("Suite"), Tr::tr("All suites"))),
      m_station(addChoice("station", Tr::tr("Station"), Tr::tr("All stations"))), m_condition(new QLineEdit)
{
    // As for --since.
    m_period.box->addItem(Tr::tr("Last 8 hours"), "8h");
    m_period.box->addItem(Tr::tr("Today"), "today");
    m_period.box->addItem(Tr::tr("Last 7 days"), "7d");
    m_period.box->addItem(Tr::tr("Last 30 days"), "30d");
    m_period.box->addItem(Tr::tr("Last 365 days"), "365d");
    m_condition->setObjectName("condition");
    m_condition->setPlaceholderText(Tr::tr("Only runs with NAME=VALUE"));
    m_condition->setAccessibleName(m_condition->placeholderText());
    m_condition->setToolTip(Tr::tr("A variable and its value, such as lot=A7. Press Enter."));
    m_condition->setMaximumWidth(32 * fontMetrics().averageCharWidth());
    m_condition->setAcceptDrops(false);
    addWidget(m_condition);
    connect(m_condition, &QLineEdit::editingFinished, this, [this] {
        if (std::exchange(m_enteredCondition, m_condition->text()) != m_condition->text())
            Q_EMIT changed();
    });
    startOver({});
}

HistoryFilterBar::Choice HistoryFilterBar::addChoice(const QString &name, const QString &title,
                                                     const QString &firstItem)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(28 * fontMetrics().averageCharWidth());
    box->addItem(firstItem);
    connect(box, &QComboBox::activated, this, &HistoryFilterBar::changed);
    return {box, addWidget(box)};
}

void HistoryFilterBar::Choice::offer(const QStringList &names) const
{
    // Nothing is ever taken out of a store, and an open list must not change under the pointer.
    if (names.size() == box->count() - 1)
        return place->setVisible(names.size() > 1);
    const QVariant chosen = box->currentData();
    while (box->count() > 1)
        box->removeItem(1);
    for (const QString &name : names)
        box->addItem(name, name);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    place->setVisible(names.size() > 1);
}

void HistoryFilterBar::offer(const QStringList &suites, const QStringList &stations)
{
    m_suite.offer(suites);
    m_station.offer(stations);
}

void HistoryFilterBar::startOver(const QDateTime &latestRun)
{
    const QString usual = "30d";
    const bool isRecent = !latestRun.isValid() || latestRun >= history::momentFromText(usual, history::Bound::Since);
    m_period.box->setCurrentIndex(isRecent ? m_period.box->findData(usual) : 0);
    offer({}, {});
    m_condition->clear();
    m_enteredCondition.clear();
}

history::Filter HistoryFilterBar::filter() const
{
    history::Filter filter;
    if (m_period.box->currentIndex() > 0)
        filter.since = history::momentFromText(m_period.box->currentData().toString(), history::Bound::Since);
    for (const QComboBox *box : {m_suite.box, m_station.box}) {
        if (box->currentIndex() > 0)
            filter.where.set(box->objectName(), {box->currentData().toString()});
    }
    if (const QString condition = m_enteredCondition.trimmed(); !condition.isEmpty()) {
        if (condition.indexOf('=') < 1)
            throw Error(Tr::tr("\"%1\" is no condition; write NAME=VALUE, such as lot=A7"), condition);
        filter.where.set(condition.section('=', 0, 0).trimmed(), {condition.section('=', 1).trimmed()});
    }
    return filter;
}

} // namespace pinwatch
