#include "editor/document/part_edits.h"
#include "editor/forms/limits_table.h"
#include "editor/forms/linked_remarks.h"
#include "editor/window/page_tabs.h"
#include "editor/window/station_dialog.h"
#include "editor/window/suite_files.h"
#include "suite/linked_edits.h"
#include "suite/suite_file.h"
#include "window_fixture.h"

using namespace pinwatch;

class LinkedFilesTest : public QObject {
    Q_OBJECT

    std::optional<test::WindowFixture> m_editor;

    /// A diagram in which the probe `rail` sees a 5.
    static QByteArray measuring(const QByteArray &limits = "min: 4, max: 6")
    {
        return "diagrams:\n  check:\n    steps: {v: {block: values.range, with: {from: 5, to: 5}}}\n"
               "    probes: {rail: {pin: v.out, type: in-interval, " +
               limits + "}}\n";
    }

    test::ScratchFolder &folder() { return m_editor->folder; }
    Document &document() { return m_editor->document(); }
    SuiteFiles &files() { return m_editor->window->files(); }
    void open(const QByteArray &suite)
    {
        m_editor->window->openFile(folder().write("s.pinwatch.yaml", "pinwatch: 1\n" + suite));
    }

    void openWithLibrary(const QByteArray &more = {})
    {
        folder().write("lib/l.yaml", "pinwatch: 1\n# shared\n" + measuring() + more);
        open("use: {l: lib/l.yaml}\nplan: [{case: c, diagram: l.check}]\n");
    }

    void setMaximum(int maximum)
    {
        document().edit("", [&](Suite &suite) { suite.diagrams.last().probes.first().settings.set("max", maximum); });
    }

    /// The verdict, or "asks" if consent is asked for.
    QString run()
    {
        RunSession &session = m_editor->window->run().session();
        m_editor->window->run().commands().findChild<QAction *>("run")->trigger();
        if (!session.isActive())
            return test::WindowFixture::shown<QPlainTextEdit>(*m_editor->window, "effects") ? "asks" : "refused";
        return test::becomesTrue([&] { return !session.isActive(); }) ? verdictName(session.result()->verdict)
                                                                      : "hangs";
    }

    bool agree()
    {
        return test::WindowFixture::clickButton(*m_editor->window, "Trust and Run") &&
               test::becomesTrue([&] { return !m_editor->window->run().session().isActive(); });
    }

    void pasteIntoTable(const QString &cells)
    {
        QGuiApplication::clipboard()->setText(cells);
        for (QAction *action : m_editor->window->findChild<QTableWidget *>("limitsSheet")->actions()) {
            if (action->text() == "&Paste")
                action->trigger();
        }
    }

private Q_SLOTS:
    void init() { m_editor.emplace(); }

    void cleanup()
    {
        LinkedFiles::setStation({});
        m_editor.reset();
    }

    void editsToALibraryAreRunAskedAboutAndSavedThere()
    {
        openWithLibrary();
        QCOMPARE(m_editor->window->tabs().pathInFront(), diagramPath("l.check"));
        setMaximum(4);
        QCOMPARE(renameAt(document(), probePath("l.check", "l.rail"), "supply"), "");
        QCOMPARE(run(), "FAILED");
        m_editor->answerNextQuestion(QMessageBox::Save);
        QVERIFY(files().confirmDiscard());
        QVERIFY(m_editor->question.contains("l.yaml"));
        QVERIFY(folder().read("lib/l.yaml").contains("supply: {pin: v.out, type: in-interval, min: 4, max: 4}"));
        QVERIFY(folder().read("lib/l.yaml").contains("# shared"));
        QVERIFY(!folder().read("s.pinwatch.yaml").contains("in-interval"));

        document().undoStack()->setIndex(0);
        QVERIFY(files().saveTo(folder().write("other/s.pinwatch.yaml", {})));
        QVERIFY(folder().read("lib/l.yaml").contains("max: 6"));
        QVERIFY(folder().read("other/s.pinwatch.yaml").contains("../lib/l.yaml"));
        QCOMPARE(run(), "SUCCESS");
    }

    void changesOnDiskAreTakenUnlessEditsWouldBeLost()
    {
        openWithLibrary();
        folder().write("lib/l.yaml", "pinwatch: 1\n" + measuring("min: 11, max: 13"));
        QCOMPARE(run(), "FAILED");
        QVERIFY(document().undoStack()->isClean());

        setMaximum(14);
        folder().write("lib/l.yaml", "pinwatch: 1\n" + measuring("min: 0, max: 1000"));
        QCOMPARE(run(), "FAILED");
        m_editor->answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!files().save());
        QVERIFY(test::WindowFixture::clickButton(*m_editor->window, "Reload"));
        QCOMPARE(run(), "SUCCESS");
        QVERIFY(files().linked().unsaved().isEmpty());
    }

    void aChangedLibraryOrStationAsksForConsent()
    {
        const QByteArray acting = "  act: {steps: {p: {block: process.run, with: {program: {var: tool}}}}}\n"
                                  "variables: {tool: 'true'}\n";
        openWithLibrary(acting);
        QCOMPARE(run(), "asks");
        QVERIFY(agree());
        QCOMPARE(run(), "SUCCESS");
        folder().write("lib/l.yaml", "pinwatch: 1\n" + measuring("min: 0, max: 1000") + acting);
        QCOMPARE(run(), "asks");
        QVERIFY(agree());

        LinkedFiles::setStation(folder().write("bench.yaml", "variables: {tool: echo}\n"));
        QCOMPARE(run(), "asks");
        QVERIFY(agree());
        QVERIFY(test::WindowFixture::shown<QToolButton>(*m_editor->window, "station"));
        QVERIFY(files().open(document().path()));
        QCOMPARE(run(), "SUCCESS");
        folder().write("bench.yaml", "variables: {tool: printenv}\n");
        QCOMPARE(run(), "asks");
    }

    void enterDoesNotSaveAStationOverChangesOnDisk()
    {
        open(measuring());
        editStation(*m_editor->window, document(), folder().write("bench.yaml", "variables: {tool: echo}\n"), [] {});
        auto *dialog = m_editor->window->findChild<QDialog *>("stationDialog");
        QVERIFY(dialog);
        const QByteArray theirs = "variables: {tool: printenv}\n";
        folder().write("bench.yaml", theirs);
        m_editor->pressEnterAtNextQuestion();
        dialog->accept();
        QVERIFY(m_editor->question.startsWith("Another program has changed bench.yaml."));
        QCOMPARE(folder().read("bench.yaml"), theirs);
        QVERIFY(dialog->isVisible());
        delete dialog;
    }

    void enterSavesAStationThatIsClosedWithChanges()
    {
        open("variables: {low: 1}\n" + measuring());
        editStation(*m_editor->window, document(), folder().write("bench.yaml", "variables: {tool: echo}\n"), [] {});
        auto *dialog = m_editor->window->findChild<QDialog *>("stationDialog");
        QVERIFY(dialog);
        auto *offers = dialog->findChild<QDialogButtonBox *>()->findChild<QMenu *>();
        Q_EMIT offers->aboutToShow();
        offers->actions().first()->trigger();
        m_editor->pressEnterAtNextQuestion();
        dialog->reject();
        QCOMPARE(m_editor->question, "Save the changes to bench.yaml?");
        QVERIFY(folder().read("bench.yaml").contains("low: 1"));
    }

    void aNewDeviceTakesNoNameOfALibraryOrTheStation()
    {
        LinkedFiles::setStation(folder().write("bench.yaml", "devices: {scpi_simulator_2: {type: scpi-simulator}}\n"));
        openWithLibrary("devices: {scpi_simulator: {type: scpi-simulator}}\n");

        document().reveal(listPath(PartKind::Device));
        auto *view = test::WindowFixture::shown<QTreeView>(*m_editor->window, "devices");
        QVERIFY(view);
        view->findChild<QAction *>("add")->trigger();
        const QString title = document().catalog().find<DeviceDescription>("scpi-simulator")->title;
        QVERIFY(test::WindowFixture::clickThroughMenu({title}));
        QCOMPARE(namesOf(document().suite().devices), QStringList{"scpi_simulator_3"});
    }

    void aMovedDiagramChecksWhatItDid()
    {
        QVERIFY(QDir().mkpath(folder().path("lib")));
        folder().write("data.csv", "time,x\n0,5\n");
        folder().write("limits.csv", "# by design\r\nProbe;Max\r\nrail;4,5\r\n");
        open("limits: {file: limits.csv}\nvariables: {low: 1}\ndiagrams:\n  check:\n"
             "    steps: {r: {block: recording.read, with: {file: data.csv, signals: [x]}}}\n"
             "    probes: {rail: {pin: r.x, type: in-interval, min: {var: low}, max: 9}}\n");
        document().edit("", [&](Suite &suite) {
            const QString name =
                useLibrary(suite, document().path(), document().catalog(), folder().path("lib/psu.pinwatch.yaml"));
            moveToLibrary(suite, document().path(), document().catalog(), "check", name);
        });
        QCOMPARE(run(), "FAILED");
        QVERIFY(files().save());
        QCOMPARE(folder().read("limits.csv"), "# by design\r\nProbe;Max\r\npsu.rail;4,5\r\n");
        QVERIFY(folder().read("lib/psu.pinwatch.yaml").contains("../data.csv"));
        QVERIFY(loadSuite(folder().path("lib/psu.pinwatch.yaml"), document().catalog()).diagnostics.isEmpty());
        QVERIFY(files().open(document().path()));
        QCOMPARE(run(), "FAILED");
        QVERIFY(renameAt(document(), listPath(PartKind::Variable) / "low", "least").contains("psu"));
    }

    void noRowIsInForceWhereThePlanChooses()
    {
        folder().write("limits.csv", "probe,variant,max\nrail,A,6\nrail,B,4.5\n");
        open("limits: {file: limits.csv}\nvariables: {variant: A}\n" + measuring() +
             "plan: [{case: c, diagram: check}]\n");
        const ProbeSite rail = allProbes(document().suite(), document().catalog()).first();
        showLimitsByVariant(*m_editor->window, document(), rail.path);
        const auto *sheet = m_editor->window->findChild<QTableWidget *>("limitsSheet");
        const auto notes = [&] { return QStringList{sheet->item(0, 3)->text(), sheet->item(1, 3)->text()}; };
        QCOMPARE(notes(), (QStringList{"In force now", ""}));

        document().edit("", [](Suite &suite) {
            suite.plan.first().options.set("variables", Dictionary{{"variant", "B"}});
        });
        QCOMPARE(notes(), (QStringList{"", ""}));
        QCOMPARE(limitsSummary(rail, document()), "see limits.csv");
    }

    void aTableIsStartedGivenAVariantAndPastedInto()
    {
        open(measuring());
        showLimitsTable(*m_editor->window, document());
        m_editor->window->findChild<QDialog *>("limitsTable")->findChild<QTabWidget *>()->setCurrentIndex(1);
        QVERIFY(test::WindowFixture::clickButton(*m_editor->window, "Start a Table from the Present Probes…"));
        QVERIFY(m_editor->chooseInFileDialog(folder().path("limits.csv")));
        QVERIFY(test::WindowFixture::clickButton(*m_editor->window, "Add Variant…"));
        auto *name = test::WindowFixture::shown<QLineEdit>(*m_editor->window, "variantName");
        QTest::keyClicks(name, "B");
        QTest::keyClick(name, Qt::Key_Return);

        pasteIntoTable("probe\tmin\tmax\nrail\t0\t100\n");
        pasteIntoTable("Probe\tVariant\tMax\nrail\tA\t4,5\nrail\tC\t7\n");
        const ProbeSite rail = allProbes(document().suite(), document().catalog()).first();
        QCOMPARE(limitsSummary(rail, document()), "table: 4 … 4.5");
        QCOMPARE(keysLockedByTable(rail, document()).names(), QStringList{"max"});
        QCOMPARE(run(), "FAILED");
        QVERIFY(!QFile::exists(folder().path("limits.csv")));
        QCOMPARE(renameAt(document(), listPath(PartKind::Variable) / "variant", "model"), "");
        QVERIFY(files().save());
        QCOMPARE(folder().read("limits.csv"), "probe,model,min,max\nrail,A,4,4.5\nrail,B,4,6\nrail,C,,7\n");
        QVERIFY(folder().read("s.pinwatch.yaml").contains("max: 6"));
    }
};

PINWATCH_TEST(LinkedFilesTest)
#include "linked_files_test.moc"
