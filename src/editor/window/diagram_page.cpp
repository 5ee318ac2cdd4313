#include "editor/window/diagram_page.h"

#include "core/tr.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/steplist/step_list.h"

namespace pinwatch {

DiagramPage::DiagramPage(Document &document, RunSession &session, const QString &diagram, QWidget *parent)
    : QStackedWidget(parent), m_document(document), m_canvas(new CanvasView(document, session, diagram)),
      m_list(new StepList(document, session, diagram))
{
    addWidget(m_canvas);
    addWidget(m_list);
    connect(&document, &Document::changed, this, &DiagramPage::followSuite);
    followSuite();
}

void DiagramPage::setShowsList(bool showsList)
{
    m_document.edit(showsList ? Tr::tr("Show as Step List") : Tr::tr("Show as Canvas"), [&](Suite &suite) {
        named(suite.diagrams, m_canvas->diagramScene().diagramName())->isListed = showsList;
    });
    setFocus();
}

void DiagramPage::setDiagramName(const QString &name)
{
    m_canvas->diagramScene().setDiagramName(name);
    m_list->setDiagramName(name);
}

void DiagramPage::followSuite()
{
    const bool showedList = showsList();
    const bool hadFocus = currentWidget()->hasFocus();
    setCurrentIndex(m_canvas->diagramScene().diagram().isListed ? 1 : 0);
    if (focusProxy() != currentWidget())
        setFocusProxy(currentWidget());
    if (showedList == showsList())
        return;
    if (hadFocus)
        setFocus();
    // The list may have changed it beyond recognition.
    if (showedList)
        m_canvas->fitAll();
}

} // namespace pinwatch
