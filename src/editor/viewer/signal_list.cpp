#include "editor/viewer/signal_list.h"

#include "core/text.h"
#include "core/tr.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/picker.h"
#include "presentation/sentences.h"
#include "suite/suite.h"

#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>

namespace pinwatch {
namespace {

const QString signalsMimeType = QStringLiteral("application/x-pinwatch-signals");

/// Empty for the row of a message, which only holds others.
QString signalOfItem(const QTreeWidgetItem &item)
{
    return item.data(0, Qt::UserRole).toString();
}

} // namespace

SignalList::SignalList(SignalSession &session, PlotLayout &layout) : m_session(session), m_layout(layout)
{
    setAccessibleName(Tr::tr("Signals"));
    setStatusTip(Tr::tr("Click a signal to plot it, or drag it onto a plot."));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(fontMetrics().height() * 3 / 4);
    setExpandsOnDoubleClick(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(1);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item) {
        if (QGuiApplication::keyboardModifiers() == Qt::NoModifier)
            actOn(*item);
    });
    connect(&layout, &PlotLayout::changed, this, &SignalList::refresh);
}

QStringList SignalList::names() const
{
    return namesOf(m_entries);
}

QList<SignalList::Entry> SignalList::entriesOnView() const
{
    QList<Entry> entries;
    QHash<QString, qsizetype> seen;
    for (const SignalSource &source : m_session.sources()) {
        for (const ViewedSignal &signal : source.isHidden ? QList<ViewedSignal>() : source.signals) {
            if (const auto earlier = seen.constFind(signal.name); earlier != seen.cend()) {
                entries[*earlier].isSilent &= signal.isSilent;
                continue;
            }
            seen.insert(signal.name, entries.size());
            entries.append(
                {signal.name, signal.unit, source.isRun(), signal.place.message, signal.place.name, signal.isSilent});
        }
    }
    std::ranges::stable_sort(entries, {}, &Entry::isSilent);
    return entries;
}

void SignalList::refresh()
{
    if (const QList<Entry> entries = entriesOnView(); std::exchange(m_entries, entries) != entries)
        refill();
    const QStringList chosen = m_layout.chosenSignals();
    for (int row = 0; row < m_entries.size(); ++row)
        m_items[row]->setCheckState(0, chosen.contains(m_entries[row].name) ? Qt::Checked : Qt::Unchecked);
}

void SignalList::refill()
{
    QSet<QString> expanded;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->isExpanded())
            expanded.insert(topLevelItem(row)->text(0));
    }
    clear();
    m_items.clear();
    QList<QTreeWidgetItem *> topItems;
    QHash<QString, QTreeWidgetItem *> messages;
    for (const Entry &entry : std::as_const(m_entries)) {
        const bool nameHasUnit = labelWithUnit(entry.name, entry.unit) == entry.name;
        const QString label = entry.message.isEmpty()         ? entry.name
                              : entry.nameInMessage.isEmpty() ? Tr::tr("(its frames)")
                                                              : entry.nameInMessage;
        auto *item =
            m_items.emplace_back(new QTreeWidgetItem({label, nameHasUnit ? QString() : shortened(entry.unit, 8)}));
        item->setData(0, Qt::UserRole, entry.name);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
        item->setToolTip(0, plainToolTip(entry.name));
        item->setIcon(0, entry.isOfRun ? icon("probe") : QIcon());
        if (entry.isSilent)
            item->setForeground(0, palette().placeholderText());
        if (entry.message.isEmpty()) {
            topItems.append(item);
            continue;
        }
        QTreeWidgetItem *&message = messages[entry.message];
        if (!message)
            message = topItems.emplace_back(makeMessageItem(entry));
        message->addChild(item);
    }
    addTopLevelItems(topItems);
    setRootIsDecorated(!messages.isEmpty());
    setQuery(m_query);
    for (QTreeWidgetItem *message : std::as_const(messages)) {
        message->setFirstColumnSpanned(true);
        if (expanded.contains(message->text(0)))
            message->setExpanded(true);
    }
}

QTreeWidgetItem *SignalList::makeMessageItem(const Entry &entry) const
{
    auto *item = new QTreeWidgetItem({entry.message});
    item->setFlags(Qt::ItemIsEnabled);
    item->setToolTip(
        0, plainToolTip(entry.isSilent ? fill(Tr::tr("%1 is not in the log"), entry.message) : entry.message));
    if (entry.isSilent)
        item->setForeground(0, palette().placeholderText());
    return item;
}

void SignalList::setQuery(const QString &query)
{
    m_query = query;
    QSet<const QTreeWidgetItem *> withMatches;
    for (int row = 0; row < m_entries.size(); ++row) {
        const Entry &entry = m_entries[row];
        const bool matches = matchesWords(query, entry.name + ' ' + entry.unit + ' ' + entry.message);
        m_items[row]->setHidden(!matches);
        if (matches)
            withMatches.insert(m_items[row]->parent());
    }
    // With a layout pending, the view does not lay itself out again for each message.
    scheduleDelayedItemsLayout();
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (QTreeWidgetItem *message = topLevelItem(row); message->childCount() > 0) {
            message->setHidden(!withMatches.contains(message));
            message->setExpanded(!query.trimmed().isEmpty());
        }
    }
}

void SignalList::toggleFirst()
{
    const auto first = std::ranges::find_if_not(std::as_const(m_items), &QTreeWidgetItem::isHidden);
    if (first != m_items.cend())
        toggle({signalOfItem(**first)});
}

void SignalList::actOn(QTreeWidgetItem &item)
{
    if (item.childCount() > 0)
        item.setExpanded(!item.isExpanded());
    else
        toggle({signalOfItem(item)});
}

void SignalList::toggle(const QStringList &names)
{
    const QStringList chosen = m_layout.chosenSignals();
    if (std::ranges::all_of(names, [&](const QString &name) { return chosen.contains(name); }))
        m_layout.remove(names);
    else
        m_layout.add(names);
}

QStringList SignalList::selectedNames() const
{
    QStringList selected;
    for (int row = 0; row < m_entries.size(); ++row) {
        if (m_items[row]->isSelected() && !m_items[row]->isHidden())
            selected.append(m_entries[row].name);
    }
    return selected;
}

QStringList SignalList::mimeTypes() const
{
    return {signalsMimeType};
}

QMimeData *SignalList::mimeData(const QList<QTreeWidgetItem *> &items) const
{
    QStringList dragged;
    for (const QTreeWidgetItem *item : items)
        dragged.append(signalOfItem(*item));
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << dragged;
    auto *data = new QMimeData;
    data->setData(signalsMimeType, bytes);
    return data;
}

QStringList SignalList::namesIn(const QMimeData &data)
{
    QStringList dragged;
    QDataStream stream(data.data(signalsMimeType));
    stream >> dragged;
    return dragged;
}

void SignalList::keyPressEvent(QKeyEvent *event)
{
    const bool toggles =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!toggles || !currentItem())
        return QTreeWidget::keyPressEvent(event);
    if (const QStringList selected = selectedNames(); selected.isEmpty() || currentItem()->childCount() > 0)
        actOn(*currentItem());
    else
        toggle(selected);
}

void SignalList::contextMenuEvent(QContextMenuEvent *event)
{
    const QStringList selected = selectedNames();
    if (selected.isEmpty())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("&Plot"), this, [=, this] { m_layout.add(selected); });
    QMenu *overlay = menu->addMenu(Tr::tr("&Overlay On"));
    for (const ShownPlot &shown : m_layout.plots()) {
        const QString title = shown.curves.isEmpty() ? shown.plot.figure.title : shown.curves.first().name;
        overlay->addAction(menuText(shortened(title, 40)), this,
                           [this, selected, arranged = shown.arranged] { m_layout.overlay(selected, arranged); });
    }
    overlay->setEnabled(!overlay->isEmpty());
    menu->addAction(Tr::tr("&Remove from the Plots"), this, [=, this] { m_layout.remove(selected); });
    menu->popup(event->globalPos());
}

} // namespace pinwatch
