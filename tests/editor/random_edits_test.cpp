#include "window_fixture.h"

#include "editor/canvas/block_choices.h"
#include "editor/document/part_edits.h"
#include "editor/window/page_tabs.h"
#include "editor/window/suite_files.h"
#include "suite/suite_file.h"

#include <random>

namespace pinwatch::test {
namespace {

/// Does what the canvas offers, to whatever is there, with no regard for sense.
class Monkey {
public:
    Monkey(WindowFixture &editor, unsigned seed) : m_editor(editor), m_random(seed) {}

    void editOnce()
    {
        Document &document = m_editor.document();
        m_editor.window->tabs().showDiagram(oneOf(namesOf(document.suite().diagrams)));
        DiagramEditor &edits = m_editor.canvas().editor();
        const Diagram diagram = m_editor.diagram();
        const DiagramParts chosen = choose(diagram);
        document.select(pathsOf(diagram.name, chosen));
        const Step newStep = oneOf(blockChoices(document, diagram.name)).step;
        const QList<PinLook> outputs = pins(diagram, true);
        const QList<PinLook> inputs = pins(diagram, false);
        if (chosen.steps().isEmpty() || outputs.isEmpty() || inputs.isEmpty())
            return edits.addStep(newStep, somewhere());
        const PinLook output = oneOf(outputs);
        const QString name = fill("name%1", m_random() % 50);
        switch (m_random() % 19) {
        case 0: return edits.addStep(newStep, somewhere(), output);
        case 1: return edits.addStepInto(newStep, somewhere(), chosen.wires.value(0));
        case 2:
        case 3: return edits.connect({output.pin, oneOf(inputs).pin}, m_random() % 2 == 0);
        case 4: return edits.connect({output.pin, {outputsNode}});
        case 5: return edits.connect({{inputStep}, oneOf(inputs).pin});
        case 6: return edits.addProbes({output.pin}, oneOf(editorCatalog().names(Family::Probe)));
        case 7: return edits.addNote(somewhere());
        case 8: return edits.move(chosen, somewhere());
        case 9: return edits.remove();
        case 10: return edits.duplicate();
        case 11: edits.copy(); return edits.paste(somewhere());
        case 12: return edits.makeSubDiagram();
        case 13: return edits.layOut();
        case 14: return edits.align(DiagramEditor::Alignment(m_random() % 4));
        case 15: return edits.toggleSkip();
        case 16: renameAt(document, stepPath(diagram.name, chosen.steps().first()), name); return;
        case 17: renameAt(document, diagramPath(diagram.name), name); return;
        default: return m_editor.type("description", name + ": \"#'");
        }
    }

private:
    template <class Item> Item oneOf(const QList<Item> &items) { return items[m_random() % items.size()]; }
    QPointF somewhere() { return {double(m_random() % 900) - 300, double(m_random() % 700) - 300}; }

    DiagramParts choose(const Diagram &diagram)
    {
        DiagramParts parts;
        for (const Step &step : diagram.steps) {
            if (parts.nodes.size() < 3 && m_random() % 3 == 0)
                parts.nodes.append(step.name);
        }
        if (!diagram.notes.isEmpty() && m_random() % 3 == 0)
            parts.notes.append(int(m_random() % diagram.notes.size()));
        if (const QList<Wire> wires = wiresOf(diagram); !wires.isEmpty())
            parts.wires.append(oneOf(wires));
        return parts;
    }

    QList<PinLook> pins(const Diagram &diagram, bool outputs)
    {
        QList<PinLook> all;
        for (const Step &step : diagram.steps)
            all += m_editor.canvas().diagramScene().node(step.name)->look().pins;
        all.removeIf([&](const PinLook &pin) { return pin.isOutput != outputs; });
        return all;
    }

    WindowFixture &m_editor;
    std::mt19937 m_random;
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoingHundredsOfEditsGivesTheFileBack()
    {
        WindowFixture editor("steps:\n"
                             "  # The ramp\n"
                             "  ramp: {block: values.range, with: {from: 0.1, to: 1e3}}\n"
                             "  add: {block: math.add, with: {b: 1}, from: {a: ramp.out}}\n"
                             "probes:\n"
                             "  rising: {pin: add.out, type: increasing}",
                             "plan: [{case: ramp, diagram: main}]");
        QVERIFY(editor.window->files().save());
        const QByteArray first = editor.folder.read("suite.pinwatch.yaml");
        QUndoStack &stack = *editor.document().undoStack();

        Monkey monkey(editor, 2024);
        QList<QByteArray> states{editor.text()};
        while (stack.count() < 300) {
            monkey.editOnce();
            states.resize(stack.count() + 1);
            states.last() = editor.text();
            // Whatever the editor makes, it must be able to open again.
            const LoadedSuite reloaded = parseSuite(states.last(), "edited", editorCatalog());
            QVERIFY2(reloaded.suite, qPrintable(reloaded.diagnostics.value(0).toString() + '\n' + states.last()));
            QCOMPARE(suiteText(*reloaded.suite, editorCatalog()), states.last());
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        while (stack.canUndo()) {
            stack.undo();
            QCOMPARE(editor.text(), states[stack.index()]);
        }
        QVERIFY(QFile::remove(editor.document().path()));
        QVERIFY(editor.window->files().save());
        QCOMPARE(editor.folder.read("suite.pinwatch.yaml"), first);
        stack.setIndex(stack.count());
        QCOMPARE(editor.text(), states.last());
    }
};

PINWATCH_TEST(RandomEditsTest)

} // namespace pinwatch::test

#include "random_edits_test.moc"
