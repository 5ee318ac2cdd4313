#pragma once

#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;

namespace pinwatch {

class Document;
class ProbeCommands;
class ResultModel;
class ResultView;
class RunSession;

/// Every probe of the suite, with its mode, its limits and how it fared in the latest run.
class ProbesPanel : public QWidget {
    Q_OBJECT
public:
    enum Column { Name, VerdictColumn, Limits, Mode, Values, Violations, TypeColumn, Place, Groups };

    ProbesPanel(Document &document, RunSession &session, ProbeCommands &commands, QWidget *parent = nullptr);

Q_SIGNALS:
    /// Also if it was selected already.
    void probeClicked();

private:
    void refresh();
    void mirrorSelection();
    void shareSelection();

    Document &m_document;
    RunSession &m_session;
    ResultModel *m_model;
    QSortFilterProxyModel *m_proxy;
    ResultView *m_view;
    QLineEdit *m_filter;
    bool m_isMirroring = false;
};

} // namespace pinwatch
