#include "editor/code/code_editor.h"
#include "plan_fixture.h"
#include "support/test_registry.h"

#include <QLabel>

using namespace pinwatch;
using namespace pinwatch::test;

class FormulaPreviewTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void saysWhatAFormulaGivesOnTheRecording()
    {
        PlanFixture editor("plan:\n- case: c\n  signals: {speed: {file: units.csv}}\n  analysis:\n"
                           "  - {kind: calculation, expression: = speed / 2, store: half}\n"
                           "  - {kind: calculation, name: x, expression: = speed < 130}",
                           "Analysis");
        editor.folder.write("units.csv", "time,speed (km/h)\n0,100\n1,110\n3,144\n4,90\n5,60\n");
        editor.choose("x");
        const auto shown = [&](const char *label) {
            return editor.field<CodeEditor>("expression")->findChild<QLabel *>(label)->text();
        };
        QTRY_COMPARE(shown("result"), "True 80% of the time; first true at 0 s, first false at 3 s.");
        editor.type("expression", "= half + 1 m/s ");
        QTRY_COMPARE(shown("result"), "From 33.6 to 75.6 km/h.");
        editor.type("expression", "= 1 / (speed - 90)");
        QTRY_VERIFY(shown("result").contains("error at 4 s"));
        editor.type("expression", "= speed < 5 V");
        QTRY_VERIFY(shown("problem").contains("column 9: \"5 V\" does not fit \"speed\""));
        QCOMPARE(shown("result"), "");
    }
};

PINWATCH_TEST(FormulaPreviewTest)
#include "formula_preview_test.moc"
