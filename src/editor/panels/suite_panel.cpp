#include "editor/panels/suite_panel.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/name_prompt.h"
#include "suite/libraries.h"

#include <QKeyEvent>
#include <QMenu>

namespace pinwatch {
namespace {

SuitePath pathOfEntry(const QTreeWidgetItem &item)
{
    return item.data(0, Qt::UserRole).toStringList();
}

void describeEntry(QTreeWidgetItem &item, const SuitePath &path, const QIcon &icon, const QString &title)
{
    item.setData(0, Qt::UserRole, path.keys());
    item.setIcon(0, icon);
    item.setText(0, title);
    item.setSizeHint(0, {0, item.treeWidget()->fontMetrics().height() + 5});
}

} // namespace

SuitePanel::SuitePanel(Document &document, QWidget *parent)
    : QTreeWidget(parent), m_document(document), m_diagrams(new QTreeWidgetItem(this))
{
    setAccessibleName(Tr::tr("Suite"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(14);
    setFrameShape(NoFrame);
    describeEntry(*m_diagrams, listPath(PartKind::Diagram), icon("suite"), Tr::tr("Diagrams"));
    m_diagrams->setExpanded(true);
    const auto reveal = [this](const QTreeWidgetItem *item) { m_document.reveal(pathOfEntry(*item)); };
    connect(this, &QTreeWidget::itemClicked, this, reveal);
    connect(this, &QTreeWidget::itemActivated, this, reveal);
    connect(&document, &Document::changed, this, &SuitePanel::mirror);
}

void SuitePanel::addSection(const SuitePath &path, const QIcon &icon, const QString &title)
{
    auto *item = new QTreeWidgetItem;
    insertTopLevelItem(indexOfTopLevelItem(m_diagrams), item);
    describeEntry(*item, path, icon, title);
}

void SuitePanel::markPathInFront(const SuitePath &path)
{
    m_pathInFront = path;
    for (QTreeWidgetItemIterator each(this); *each; ++each) {
        if (path.isWithin(pathOfEntry(**each)))
            setCurrentItem(*each);
    }
}

void SuitePanel::mirror()
{
    const Suite &suite = m_document.suite();
    // One that cannot be read is listed too, so that it can be removed.
    QStringList libraries = namesOf(linkedOf(suite).libraries) + suite.uses.names();
    libraries.removeDuplicates();
    while (m_libraries.size() > libraries.size())
        delete m_libraries.takeLast();
    for (qsizetype index = 0; index < libraries.size(); ++index) {
        if (index == m_libraries.size())
            m_libraries.append(new QTreeWidgetItem(this));
        const Library *library = named(linkedOf(suite).libraries, libraries[index]);
        QTreeWidgetItem &section = *m_libraries[index];
        describeEntry(section, SuitePath() / "use" / libraries[index], icon("suite"),
                      fill(Tr::tr("Library %1"), libraries[index]));
        section.setToolTip(0, plainToolTip(library ? library->path : suite.uses[libraries[index]]));
        mirrorDiagrams(section, libraries[index]);
        section.setExpanded(true);
    }
    mirrorDiagrams(*m_diagrams, {});
    markPathInFront(SuitePath(m_pathInFront));
}

void SuitePanel::mirrorDiagrams(QTreeWidgetItem &section, const QString &library)
{
    const QStringList names = namesOf(diagramsOfLibrary(m_document.suite(), library));
    while (section.childCount() > names.size())
        delete section.takeChild(section.childCount() - 1);
    for (int row = 0; row < names.size(); ++row) {
        QTreeWidgetItem *item = row < section.childCount() ? section.child(row) : new QTreeWidgetItem(&section);
        if (item->text(0) != names[row])
            describeEntry(*item, diagramPath(names[row]), icon("diagram"), names[row]);
    }
}

void SuitePanel::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("add"), Tr::tr("New &Diagram"), this, [this] { addDiagram(m_document); });
    const QTreeWidgetItem *item = event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    if (item && item->parent()) {
        menu->addAction(Tr::tr("Re&name…"), this, [=, this] { rename(*item); });
        menu->addAction(icon("delete"), Tr::tr("De&lete"), this, [=, this] { remove(*item); });
    }
    Q_EMIT menuOpening(menu, item ? pathOfEntry(*item) : SuitePath());
    menu->popup(event->globalPos());
}

void SuitePanel::keyPressEvent(QKeyEvent *event)
{
    const bool isOnDiagram = currentItem() && currentItem()->parent();
    if (isOnDiagram && event->key() == Qt::Key_F2)
        rename(*currentItem());
    else if (isOnDiagram && event->key() == Qt::Key_Delete)
        remove(*currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void SuitePanel::rename(const QTreeWidgetItem &item)
{
    askName(this, viewport()->mapToGlobal(visualItemRect(&item).topLeft()), item.text(0),
            [this, path = pathOfEntry(item)](const QString &name) { return renameAt(m_document, path, name); });
}

void SuitePanel::remove(const QTreeWidgetItem &item)
{
    const QString name = item.text(0);
    m_document.edit(Tr::tr("Delete Diagram"), [&](Suite &suite) {
        suite.diagrams.removeIf([&](const Diagram &diagram) { return diagram.name == name; });
    });
}

} // namespace pinwatch
