#include "editor/panels/block_palette.h"

#include "core/tr.h"
#include "editor/canvas/block_choices.h"
#include "editor/document/document.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/picker.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <map>

namespace pinwatch {
namespace {

constexpr int blockKeyRole = Qt::UserRole;

class BlockTree : public QTreeWidget {
protected:
    QMimeData *mimeData(const QList<QTreeWidgetItem *> &items) const override
    {
        return blockMimeData(items.first()->data(0, blockKeyRole).toString());
    }
};

} // namespace

BlockPalette::BlockPalette(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_search(new QLineEdit), m_tree(new BlockTree)
{
    m_search->setPlaceholderText(Tr::tr("Search blocks"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    m_tree->setAccessibleName(Tr::tr("Blocks"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setDragDropMode(QAbstractItemView::DragOnly);
    m_tree->installEventFilter(this);
    stackInPanel(*this, {m_search, m_tree});
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &BlockPalette::refill);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, &BlockPalette::chooseCurrent);
    connect(&document, &Document::changed, this, [this] {
        if (m_diagrams != namesOf(m_document.suite().diagrams))
            refill();
    });
    refill();
}

bool BlockPalette::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        chooseCurrent();
        return true;
    }
    return watched == m_search && (key == Qt::Key_Up || key == Qt::Key_Down) && QApplication::sendEvent(m_tree, event);
}

void BlockPalette::refill()
{
    m_diagrams = namesOf(m_document.suite().diagrams);
    m_tree->clear();
    const QString query = m_search->text().trimmed();
    const QList<BlockChoice> choices = blockChoices(m_document);
    std::multimap<int, const BlockChoice *> ranked;
    for (const BlockChoice &choice : choices) {
        // A suite's only diagram has nowhere to go.
        if (choice.key.startsWith("diagram:") && m_diagrams.size() < 2)
            continue;
        if (const auto rank = searchRank(query, choice.title, choice.category + ' ' + choice.keywords, choice.help))
            ranked.emplace(*rank, &choice);
    }
    for (const auto &[rank, choice] : ranked) {
        // Sections would put the best match wherever its category is.
        auto *item = new QTreeWidgetItem(query.isEmpty() ? sectionFor(choice->category) : m_tree->invisibleRootItem(),
                                         {choice->title});
        item->setIcon(0, choice->icon);
        item->setSizeHint(0, {0, fontMetrics().height() + 5});
        item->setToolTip(0, plainToolTip(choice->title + '\n' + choice->help));
        item->setData(0, blockKeyRole, choice->key);
    }
    m_tree->expandAll();
    if (!query.isEmpty())
        m_tree->setCurrentItem(m_tree->topLevelItem(0));
}

QTreeWidgetItem *BlockPalette::sectionFor(const QString &category)
{
    if (QTreeWidgetItem *found = m_tree->findItems(category, Qt::MatchExactly).value(0))
        return found;
    auto *section = new QTreeWidgetItem(m_tree, {category});
    QFont bold = font();
    bold.setBold(true);
    section->setFlags(Qt::ItemIsEnabled);
    section->setFont(0, bold);
    return section;
}

void BlockPalette::chooseCurrent()
{
    if (const QTreeWidgetItem *item = m_tree->currentItem(); item && item->childCount() == 0)
        Q_EMIT chosen(item->data(0, blockKeyRole).toString());
}

} // namespace pinwatch
