#pragma once

#include <QByteArray>
#include <QHash>

class QDockWidget;
class QMainWindow;
class QMenu;
class QWidget;

namespace pinwatch {

/// The panels around a window's middle: where they begin, and remembering where the user puts them.
class Docks {
public:
    explicit Docks(QMainWindow &window) : m_window(window) {}

    /// The ids are suite, blocks, properties, probes, verdicts, problems, log and plots. They begin put away.
    void add(const QString &id, const QString &title, QWidget *panel);
    void fillMenu(QMenu &menu);

    /// Puts them all away, as for the start page, or brings them back as they were.
    void setShown(bool isShown);
    void remember() const;

private:
    void arrange();

    QMainWindow &m_window;
    QHash<QString, QDockWidget *> m_docks;
    QList<QDockWidget *> m_inOrder;
    bool m_isShown = false;
};

} // namespace pinwatch
