#include "editor/viewer/signal_list.h"

#include "core/text.h"
#include "core/tr.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/picker.h"
#include "presentation/sentences.h"

#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>

namespace pinwatch {
namespace {

const QString signalsMimeType = QStringLiteral("application/x-pinwatch-signals");

} // namespace

SignalList::SignalList(SignalSession &session, PlotLayout &layout) : m_session(session), m_layout(layout)
{
    setAccessibleName(Tr::tr("Signals"));
    setStatusTip(Tr::tr("Click a signal to plot it, or drag it onto a plot."));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(1);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem *item) {
        if (QGuiApplication::keyboardModifiers() == Qt::NoModifier)
            toggle({item->text(0)});
    });
    connect(&layout, &PlotLayout::changed, this, &SignalList::refresh);
}

QStringList SignalList::names() const
{
    QStringList all;
    std::ranges::transform(m_entries, std::back_inserter(all), &Entry::name);
    return all;
}

void SignalList::refresh()
{
    QList<Entry> entries;
    QSet<QString> seen;
    for (const SignalSource &source : m_session.sources()) {
        for (const ViewedSignal &signal : source.isHidden ? QList<ViewedSignal>() : source.signals) {
            if (!seen.contains(signal.name))
                entries.append({signal.name, signal.unit, source.isRun()});
            seen.insert(signal.name);
        }
    }
    if (std::exchange(m_entries, entries) != entries) {
        clear();
        QList<QTreeWidgetItem *> items;
        for (const Entry &entry : std::as_const(entries)) {
            const bool nameHasUnit = labelWithUnit(entry.name, entry.unit) == entry.name;
            auto *item = items.emplace_back(
                new QTreeWidgetItem({entry.name, nameHasUnit ? QString() : shortened(entry.unit, 8)}));
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
            item->setToolTip(0, plainToolTip(entry.name));
            item->setIcon(0, entry.isOfRun ? icon("probe") : QIcon());
        }
        addTopLevelItems(items);
        setQuery(m_query);
    }
    const QStringList chosen = m_layout.chosenSignals();
    for (int row = 0; row < m_entries.size(); ++row)
        topLevelItem(row)->setCheckState(0, chosen.contains(m_entries[row].name) ? Qt::Checked : Qt::Unchecked);
}

void SignalList::setQuery(const QString &query)
{
    m_query = query;
    for (int row = 0; row < m_entries.size(); ++row)
        topLevelItem(row)->setHidden(!matchesWords(query, m_entries[row].name + ' ' + m_entries[row].unit));
}

void SignalList::toggleFirst()
{
    if (const QTreeWidgetItem *first = *QTreeWidgetItemIterator(this, QTreeWidgetItemIterator::NotHidden))
        toggle({first->text(0)});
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
        if (topLevelItem(row)->isSelected() && !topLevelItem(row)->isHidden())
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
        dragged.append(item->text(0));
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
    const QStringList selected = selectedNames();
    toggle(selected.isEmpty() ? QStringList{currentItem()->text(0)} : selected);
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
