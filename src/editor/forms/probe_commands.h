#pragma once

#include "probes/probe_result.h"
#include "suite/queries.h"

#include <QObject>

class QMenu;

namespace pinwatch {

class Document;
class RunSession;

/// The mode that the suite gives a probe.
ProbeMode modeOf(const Document &document, const ProbeSite &probe);

/// Switching modes and clearing memories, as menus that the canvas, the Probes panel and the menu bar share.
class ProbeCommands : public QObject {
    Q_OBJECT
public:
    ProbeCommands(Document &document, RunSession &session, QObject *parent = nullptr);

    /// Adds the three modes and Reset for the probes of these names, then submenus for their groups and for all.
    /// It is for a menu that is made to be shown once: a badge's, or a pin's with all the probes on that pin.
    void addTo(QMenu &menu, const QStringList &probes);
    /// Makes a lasting menu that of the selected probes, with a submenu for every group of the suite.
    void refill(QMenu &menu);

private:
    using Sites = QList<ProbeSite>;

    void addCommands(QMenu &menu, const Sites &probes);
    void addSubmenus(QMenu &menu, const Sites &members);
    void setMode(const Sites &probes, ProbeMode mode);

    Document &m_document;
    RunSession &m_session;
};

} // namespace pinwatch
