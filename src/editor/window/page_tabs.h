#pragma once

#include "editor/window/diagram_page.h"
#include "suite/renaming.h"

#include <QTabWidget>

#include <functional>

namespace pinwatch {

class CanvasView;
class Document;
class RunSession;

/// The middle of the window: a tab for each diagram that is open, and for other pages.
class PageTabs : public QTabWidget {
    Q_OBJECT
public:
    PageTabs(Document &document, RunSession &session, QWidget *parent = nullptr);

    /// Brings the page for `path` to the front. `make` is called if it is not open. Pages close with their suite.
    QWidget *showPage(const SuitePath &path, const QIcon &icon, const QString &title,
                      const std::function<QWidget *()> &make);
    /// Null if there is no such diagram.
    CanvasView *showDiagram(const QString &name);
    /// Null while another kind of page is in front.
    DiagramPage *currentDiagramPage() const;
    /// Likewise. Its step list may be hiding it.
    CanvasView *currentCanvas() const;
    /// Switches the diagram in front between its canvas and its step list.
    QAction *stepListAction() const { return m_stepList; }
    SuitePath pathInFront() const;

Q_SIGNALS:
    void diagramOpened(pinwatch::DiagramPage *page);
    /// Another page is in front, or the one in front has a new path or view.
    void frontChanged();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget *makeViewSwitch();
    void followRename(const Rename &rename);
    void followDiagrams();
    void closePage(int index);
    void reveal(const SuitePath &path);

    Document &m_document;
    RunSession &m_session;
    QAction *m_stepList;
};

} // namespace pinwatch
