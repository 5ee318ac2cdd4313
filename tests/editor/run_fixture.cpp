#include "run_fixture.h"

#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"
#include "engine/block.h"
#include "runner/standard_catalog.h"
#include "suite/suite_file.h"

#include <QAbstractItemModelTester>
#include <QTest>

namespace pinwatch::test {
namespace {

const Catalog &catalogForRuns()
{
    static const Catalog catalog = [] {
        Catalog all = standardCatalog();
        BlockDescription writer = *all.find<BlockDescription>("values.list");
        writer.name = "test.write";
        writer.effect = Effect::WritesFile;
        all.add(writer, BlockMaker(*all.maker<BlockMaker>(Family::Block, "values.list")));
        return all;
    }();
    return catalog;
}

} // namespace

RunFixture::RunFixture(const QByteArray &yaml)
    : document(catalogForRuns()), workspace(std::make_unique<RunWorkspace>(document, &window))
{
    qputenv("XDG_DATA_HOME", folder.path("data").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path("settings"));
    if (QCoreApplication::organizationName().isEmpty())
        QCoreApplication::setOrganizationName("Pinwatch tests");
    workspace->fillRunMenu(*window.menuBar()->addMenu("Run"));
    workspace->commands().fillToolBar(*window.addToolBar("Run"));
    window.setCentralWidget(workspace->plotsPanel());
    for (QWidget *panel : QWidgetList{workspace->resultsPanel(), workspace->verdictsPanel(), workspace->probesPanel(),
                                      workspace->problemsPanel(), workspace->logPanel()}) {
        auto *dock = new QDockWidget;
        dock->setWidget(panel);
        window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    }
    window.statusBar()->addPermanentWidget(workspace->statusWidget());
    for (const QTreeView *view : window.findChildren<QTreeView *>()) {
        new QAbstractItemModelTester(view->model(), view->model());
        if (const auto *proxy = qobject_cast<QAbstractProxyModel *>(view->model()))
            new QAbstractItemModelTester(proxy->sourceModel(), proxy->sourceModel());
    }
    new QAbstractItemModelTester(table()->model(), table());
    writeLog("good.csv");
    open(yaml);
    window.resize(1400, 900);
    window.show();
    QCoreApplication::processEvents();
}

QByteArray RunFixture::pumpSuite(const QByteArray &probe)
{
    return "variables: {log: good.csv}\n"
           "diagrams:\n"
           "  pump:\n"
           "    steps:\n"
           "      read: {block: recording.read, with: {file: {var: log}, signals: [level]}}\n"
           "    probes:\n"
           "      level: {pin: read.level, " +
           probe + "}\n";
}

QString RunFixture::writeLog(const QString &name, int spikeTime, double offset) const
{
    QByteArray text = "time,level\n";
    for (int time = 0; time < 1000; ++time) {
        const double level = time == spikeTime ? 50 : 9 + offset + 0.5 * (time % 5);
        text += QByteArray::number(time) + ',' + QByteArray::number(level, 'f', 2) + '\n';
    }
    return folder.write(name, text);
}

void RunFixture::open(const QByteArray &yaml)
{
    const QString path = folder.write("test.pinwatch.yaml", "pinwatch: 1\n" + yaml);
    const LoadedSuite loaded = loadSuite(path, document.catalog());
    if (!loaded.suite)
        qFatal("%s", qPrintable(loaded.diagnostics.first().toString()));
    document.reset(*loaded.suite, path);
}

QAction *RunFixture::action(const char *name) const
{
    for (QAction *each : window.menuBar()->actions().first()->menu()->actions()) {
        if (each->objectName() == name)
            return each;
    }
    qFatal("there is no command %s", name);
}

bool RunFixture::run(const char *command)
{
    action(command)->trigger();
    if (const auto *refusal = dialog<QMessageBox>())
        qWarning("%s", qPrintable(refusal->text()));
    return session().isActive() && waitForEnd();
}

bool RunFixture::waitForEnd()
{
    const bool hasEnded = becomesTrue([this] { return !session().isActive(); });
    QCoreApplication::processEvents();
    return hasEnded && session().result();
}

Settings RunFixture::probeSettings(const QString &name) const
{
    const QList<ProbeSite> all = allProbes(document.suite(), document.catalog());
    return named(all, name)->settings;
}

QTableView *RunFixture::table() const
{
    return workspace->resultsPanel()->findChild<QTableView *>();
}

QStringList RunFixture::tableTexts(int column) const
{
    QStringList texts;
    for (int row = 0; row < table()->model()->rowCount(); ++row)
        texts.append(table()->model()->index(row, column).data().toString());
    return texts;
}

QTreeView *RunFixture::verdicts() const
{
    return workspace->verdictsPanel()->findChild<QTreeView *>();
}

QTreeView *RunFixture::probes() const
{
    return workspace->probesPanel()->findChild<QTreeView *>();
}

PlotStack *RunFixture::plots() const
{
    return workspace->plotsPanel()->findChild<PlotStack *>();
}

TimePlot *RunFixture::timePlot(int index) const
{
    QCoreApplication::processEvents();
    return qobject_cast<TimePlot *>(plots()->charts().value(index));
}

QModelIndex rowNamed(const QTreeView &view, const QStringList &names)
{
    QModelIndex row;
    for (const QString &name : names) {
        row = view.model()->index(int(columnTexts(view, 0, row).indexOf(name)), 0, row);
        if (!row.isValid())
            break;
    }
    return row;
}

QStringList columnTexts(const QTreeView &view, int column, const QModelIndex &parent)
{
    QStringList texts;
    for (int row = 0; row < view.model()->rowCount(parent); ++row)
        texts.append(view.model()->index(row, column, parent).data().toString());
    return texts;
}

void clickRow(QTreeView &view, const QModelIndex &row, Qt::KeyboardModifiers modifiers)
{
    view.scrollTo(row);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(row).center());
}

QAction *menuEntry(const QMenu &menu, const QStringList &texts)
{
    for (QAction *entry : menu.actions()) {
        if (entry->text() == texts.first())
            return texts.size() == 1 ? entry : menuEntry(*entry->menu(), texts.mid(1));
    }
    qFatal("the menu has no %s", qPrintable(texts.first()));
}

bool becomesTrue(const std::function<bool()> &condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

} // namespace pinwatch::test
