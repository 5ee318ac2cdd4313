#pragma once

#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "editor/window/run_workspace.h"
#include "support/scratch_folder.h"

#include <QtWidgets>

namespace pinwatch {
class PlotStack;
class TimePlot;
} // namespace pinwatch

namespace pinwatch::test {

/// The running side of the editor in a bare window, on a suite in a scratch folder. Its models are under
/// QAbstractItemModelTester. The block `test.write` is `values.list`, claiming to write files.
class RunFixture {
public:
    /// `yaml` is what follows the format version.
    explicit RunFixture(const QByteArray &yaml);

    /// The diagram `pump` reads the signal `level` from the file in the variable `log`, and has this probe `level`
    /// on it.
    static QByteArray pumpSuite(const QByteArray &probe);
    /// 1,000 samples, one a second, between 9 and 11. The one at `spikeTime` is 50.
    QString writeLog(const QString &name, int spikeTime = -1, double offset = 0) const;
    void open(const QByteArray &yaml);

    RunSession &session() { return workspace->session(); }
    QAction *action(const char *name) const;
    /// Triggers the command and waits for the end of its run, and for the review if one comes.
    [[nodiscard]] bool run(const char *command = "run");
    [[nodiscard]] bool waitForEnd();
    Settings probeSettings(const QString &name) const;

    QTableView *table() const;
    /// Of one column of the table of results, from the top.
    QStringList tableTexts(int column) const;
    QTreeView *verdicts() const;
    QTreeView *probes() const;
    PlotStack *plots() const;
    TimePlot *timePlot(int index = 0) const;
    /// The visible dialog of that class, or null.
    template <class Dialog> Dialog *dialog() const
    {
        for (Dialog *each : window.findChildren<Dialog *>()) {
            if (each->isVisible())
                return each;
        }
        return nullptr;
    }

    ScratchFolder folder;
    Document document;
    QMainWindow window;
    std::unique_ptr<RunWorkspace> workspace;
};

/// The row that these names lead to from the top.
QModelIndex rowNamed(const QTreeView &view, const QStringList &names);
QStringList columnTexts(const QTreeView &view, int column, const QModelIndex &parent = {});
void clickRow(QTreeView &view, const QModelIndex &row, Qt::KeyboardModifiers modifiers = {});
/// The action that these texts lead to, through submenus.
QAction *menuEntry(const QMenu &menu, const QStringList &texts);
/// Long enough for a loaded machine.
[[nodiscard]] bool becomesTrue(const std::function<bool()> &condition);

} // namespace pinwatch::test
