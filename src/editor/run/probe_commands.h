#pragma once

#include <QObject>
#include <QStringList>

class QMenu;

namespace pinwatch {

class Document;
class RunSession;

/// Switching modes and clearing memories, as menus that the canvas, the Probes panel and the menu bar share.
class ProbeCommands : public QObject {
    Q_OBJECT
public:
    ProbeCommands(Document &document, RunSession &session, QObject *parent = nullptr);

    /// Adds the three modes and Reset for the probes of these names, then submenus for their groups and for all.
    /// It is for a menu that is made to be shown once: a badge's, or a pin's with all the probes on that pin.
    void addTo(QMenu &menu, const QStringList &probes);

private:
    Document &m_document;
    RunSession &m_session;
};

} // namespace pinwatch
