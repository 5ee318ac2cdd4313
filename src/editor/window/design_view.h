#pragma once

#include <QWidget>

class QMenu;

namespace pinwatch {

class PanelGroup;
class PanelSplitter;

/// The pages of the suite, with the panels around them. In a narrow window these all share one column.
class DesignView : public QWidget {
    Q_OBJECT
public:
    struct Panels {
        QWidget *suite, *blocks, *properties, *plots, *probes, *verdicts, *problems, *log;
    };

    DesignView(QWidget *pages, const Panels &panels, QWidget *parent = nullptr);

    /// Commands that go to each panel. This view must be in sight when they act.
    void fillMenu(QMenu &menu);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void setWide(bool isWide);

    Panels m_panels;
    PanelGroup *m_upper;
    PanelSplitter *m_left;
    PanelSplitter *m_columns = nullptr;
};

} // namespace pinwatch
