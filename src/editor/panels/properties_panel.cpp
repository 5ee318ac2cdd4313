#include "editor/panels/properties_panel.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/diagram_pages.h"
#include "editor/forms/probes_page.h"
#include "editor/forms/steps_page.h"
#include "editor/widgets/panel_layout.h"

#include <QLineEdit>

namespace pinwatch {

PropertiesPanel::PropertiesPanel(Document &document, QWidget *parent) : QScrollArea(parent), m_document(document)
{
    setAccessibleName(Tr::tr("Properties"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(&document, &Document::changed, this, &PropertiesPanel::follow);
    connect(&document, &Document::requirementListChanged, this, &PropertiesPanel::follow);
    connect(&document, &Document::selectionChanged, this, &PropertiesPanel::follow);
}

void PropertiesPanel::setPathInFront(const SuitePath &path)
{
    m_pathInFront = path;
    follow();
}

void PropertiesPanel::focusFirstField()
{
    raisePanel(*this);
    if (m_page)
        m_page->focusFirstField();
}

/// Null if nothing is at the path.
PropertyPage *PropertiesPanel::pageFor(const SuitePath &path) const
{
    for (const PageMaker &make : m_makers) {
        std::unique_ptr<PropertyPage> page(make(path));
        if (page && page->refresh())
            return page.release();
    }
    return nullptr;
}

void PropertiesPanel::follow()
{
    const SuitePaths wanted = m_document.selection().isEmpty() ? SuitePaths{m_pathInFront} : m_document.selection();
    if (m_page && wanted == m_pathsShown && m_page->refresh())
        return;
    m_pathsShown = wanted;
    PropertyPage *page = makeProbesPage(m_document, wanted);
    if (!page)
        page = makeStepsPage(m_document, wanted);
    if (page)
        page->refresh();
    else
        page = pageFor(wanted.first());
    if (!page)
        page = pageFor(m_pathInFront);
    if (!page) {
        page = makeSuitePage(m_document);
        page->refresh();
    }
    m_page = page;
    if (QWidget *old = widget()) {
        // It may be the page whose edit led here. A name that was being typed in it is not taken as it goes.
        for (QObject *part : old->findChildren<QLineEdit *>())
            part->blockSignals(true);
        takeWidget()->setParent(this);
        old->hide();
        old->deleteLater();
    }
    setWidget(m_page);
}

} // namespace pinwatch
