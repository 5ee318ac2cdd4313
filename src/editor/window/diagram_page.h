#pragma once

#include <QStackedWidget>

namespace pinwatch {

class CanvasView;
class Document;
class RunSession;
class StepList;

/// A diagram's tab: its canvas or its step list, whichever the suite says.
class DiagramPage : public QStackedWidget {
    Q_OBJECT
public:
    DiagramPage(Document &document, RunSession &session, const QString &diagram, QWidget *parent = nullptr);

    CanvasView &canvas() const { return *m_canvas; }
    StepList &list() const { return *m_list; }
    bool showsList() const { return currentIndex() == 1; }
    /// An undo step.
    void setShowsList(bool showsList);
    void setDiagramName(const QString &name);

private:
    void followSuite();

    Document &m_document;
    CanvasView *m_canvas;
    StepList *m_list;
};

} // namespace pinwatch
