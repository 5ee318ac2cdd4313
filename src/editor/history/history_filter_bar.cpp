#include "editor/history/history_filter_bar.h"

#include "core/tr.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QLineEdit>

namespace pinwatch {
namespace {

constexpr const char *ownPeriod = "own";

QDateTime fullHourFromNow(int hours)
{
    const QDateTime now = QDateTime::currentDateTime();
    return QDateTime(now.date(), QTime(now.time().hour(), 0)).addSecs(qint64(3600) * hours);
}

} // namespace

HistoryFilterBar::HistoryFilterBar()
    : m_period(addChoice("period", Tr::tr("Period"), Tr::tr("All times"))),
      m_from(addMoment("from", Tr::tr("From"), fullHourFromNow(-7))),
      m_until(addMoment("until", Tr::tr("Until"), fullHourFromNow(1))),
      m_suite(addChoice("suite", Tr::tr("Suite"), Tr::tr("All suites"))),
      m_station(addChoice("station", Tr::tr("Station"), Tr::tr("All stations"))), m_condition(new QLineEdit)
{
    // As for --since.
    m_period.box->addItem(Tr::tr("Last 8 hours"), "8h");
    m_period.box->addItem(Tr::tr("Today"), "today");
    m_period.box->addItem(Tr::tr("Last 7 days"), "7d");
    m_period.box->addItem(Tr::tr("Last 30 days"), "30d");
    m_period.box->addItem(Tr::tr("Last 365 days"), "365d");
    m_period.box->addItem(Tr::tr("From … until …"), ownPeriod);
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

QDateTimeEdit *HistoryFilterBar::addMoment(const QString &name, const QString &title, const QDateTime &moment)
{
    auto *field = new QDateTimeEdit(moment);
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setToolTip(title);
    field->setDisplayFormat("yyyy-MM-dd HH:mm");
    field->setCalendarPopup(true);
    field->setKeyboardTracking(false);
    QAction *place = addWidget(field);
    place->setVisible(false);
    connect(m_period.box, &QComboBox::currentIndexChanged, place,
            [this, place] { place->setVisible(m_period.box->currentData().toString() == ownPeriod); });
    connect(field, &QDateTimeEdit::dateTimeChanged, this, &HistoryFilterBar::changed);
    return field;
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
    if (const QString period = m_period.box->currentData().toString(); period == ownPeriod) {
        filter.since = m_from->dateTime();
        filter.until = m_until->dateTime();
        if (filter.since >= filter.until)
            throw Error(Tr::tr("the period must end after it begins"));
    } else if (!period.isEmpty()) {
        filter.since = history::momentFromText(period, history::Bound::Since);
    }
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
