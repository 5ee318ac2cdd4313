#include "editor/code/code_area.h"
#include "editor/code/code_editor.h"
#include "editor/code/completions.h"
#include "editor/code/smalltalk_lexer.h"
#include "support/test_registry.h"
#include "support/values.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QVBoxLayout>

using namespace pinwatch;

namespace {

/// A code field in a form, with the focus.
struct CodeForm {
    explicit CodeForm(const QString &code = {})
    {
        auto *layout = new QVBoxLayout(&window);
        layout->addWidget(editor);
        layout->addWidget(next);
        editor->setNames({.slots = {"value", "values"}, .constants = {{"limit", 5}}, .prefixes = {"start"}});
        editor->setCode(code);
        window.show();
        window.activateWindow();
        editor->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    QString shown(const char *label) const { return editor->findChild<QLabel *>(label)->text(); }

    /// The text under that indicator.
    QString underlined(int indicator) const
    {
        const QByteArray bytes = editor->code().toUtf8();
        QByteArray marked;
        for (long at = 0; at < bytes.size(); ++at) {
            if (area->SendScintilla(CodeArea::SCI_INDICATORVALUEAT, static_cast<unsigned long>(indicator), at) != 0)
                marked += bytes.at(at);
        }
        return QString::fromUtf8(marked);
    }

    long styleOf(const QString &part) const
    {
        area->recolor();
        return area->SendScintilla(CodeArea::SCI_GETSTYLEAT, long(editor->code().toUtf8().indexOf(part.toUtf8())));
    }

    QWidget window;
    CodeEditor *editor = new CodeEditor;
    QLineEdit *next = new QLineEdit;
    CodeArea *area = editor->findChild<CodeArea *>();
};

QString wordsOfferedAfter(const QString &before)
{
    QStringList words;
    for (const auto &choice : completionsAfter(before, {.slots = {"value", "speed"}, .prefixes = {"start"}}).choices)
        words.append(choice.word);
    return words.join(' ');
}

} // namespace

class CodeEditorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void underlinesTheRightBytesAfterNonAsciiText()
    {
        const CodeForm form("'größe \U0001f600' size + 1 * valeu");
        QCOMPARE(form.underlined(CodeArea::ErrorIndicator), "valeu");
        QCOMPARE(form.underlined(CodeArea::WarningIndicator), "*");
        VERIFY_CONTAINS(form.shown("problem"), "column 22: unknown name \"valeu\"; did you mean \"value\"?");
    }

    void reviewsWhileTyping()
    {
        const CodeForm form;
        QCOMPARE(form.shown("problem"), "");
        form.area->selectAll();
        QTest::keyClicks(form.area, "2 + 3 * 4");
        QTRY_VERIFY(form.shown("problem").contains("(2 + 3) * 4"));
        QTest::keyClicks(form.area, " +");
        QTRY_COMPARE(form.underlined(CodeArea::ErrorIndicator), "+");
    }

    void coloursByToken()
    {
        const CodeForm form("| aa bb | \"é\" 'ü(' size + 12 max: limit");
        QCOMPARE(form.styleOf("bb"), SmalltalkLexer::Plain);
        QCOMPARE(form.styleOf("é"), SmalltalkLexer::Comment);
        QCOMPARE(form.styleOf("("), SmalltalkLexer::Text);
        QCOMPARE(form.styleOf("size"), SmalltalkLexer::Selector);
        QCOMPARE(form.styleOf("12"), SmalltalkLexer::Number);
        QCOMPARE(form.styleOf("limit"), SmalltalkLexer::Plain);
    }

    void followsADarkPalette()
    {
        CodeForm form;
        form.window.setPalette(QPalette(QColor(0x303030), QColor(0x202020)));
        for (int style = 0; style < SmalltalkLexer::StyleCount; ++style)
            QVERIFY(form.area->lexer()->color(style).lightness() > form.area->lexer()->paper(style).lightness() + 100);
    }

    void commitsOnlyEdits()
    {
        const CodeForm form("1");
        QSignalSpy committed(form.editor, &CodeEditor::committed);
        QTest::keyClick(form.area, Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(committed.size(), 0);
        QTest::keyClicks(form.area, "2");
        QTest::keyClick(form.area, Qt::Key_Return, Qt::ControlModifier);
        QTest::keyClicks(form.area, "3");
        QTest::keyClick(form.area, Qt::Key_Tab);
        QVERIFY(form.next->hasFocus());
        QCOMPARE(committed.size(), 2);
        QCOMPARE(committed[0][0].toString(), "21");
        QCOMPARE(committed[1][0].toString(), "231");
    }

    void offersWhatFitsThePlace()
    {
        QCOMPARE(wordsOfferedAfter("1 + va"), "value");
        QCOMPARE(wordsOfferedAfter("value betw"), "between:and:");
        QCOMPARE(wordsOfferedAfter("start sp"), "speed");
        QCOMPARE(wordsOfferedAfter("| total | #(1) do: [:top | to"), "top total");
        QCOMPARE(wordsOfferedAfter("'va"), "");
    }

    void completesAKeywordMessage()
    {
        const CodeForm form;
        const QSignalSpy committed(form.editor, &CodeEditor::committed);
        form.area->selectAll();
        QTest::keyClicks(form.area, "value betw");
        QAbstractItemView *list = form.area->findChild<QCompleter *>()->popup();
        QVERIFY(list->isVisible());
        QTest::keyClick(list, Qt::Key_Return);
        QTest::keyClicks(form.area, "1");
        QCOMPARE(form.editor->code(), "value between: 1 and: ");
        QCOMPARE(committed.size(), 0);
    }

    void beginsAsAFormula()
    {
        const CodeForm form;
        QCOMPARE(form.editor->code(), "");
        VERIFY_CONTAINS(form.shown("result"), "10 <= value <= 20");
        QTest::keyClicks(form.area, "1 < 2");
        QCOMPARE(form.editor->code(), "= 1 < 2");
        form.editor->setCode({});
        QTest::keyClicks(form.area, "= 1 && 2");
        QCOMPARE(form.editor->code(), "= 1 && 2");
        QTRY_COMPARE(form.underlined(CodeArea::ErrorIndicator), "&&");
    }

    void coloursAFormula()
    {
        const CodeForm form("= abs(`ü`) < 12 km/h and value in (\"é\")");
        QCOMPARE(form.styleOf("abs"), SmalltalkLexer::Selector);
        QCOMPARE(form.styleOf("12"), SmalltalkLexer::Number);
        QCOMPARE(form.styleOf("/h"), SmalltalkLexer::Unit);
        QCOMPARE(form.styleOf("and"), SmalltalkLexer::Reserved);
        QCOMPARE(form.styleOf("value"), SmalltalkLexer::Plain);
        QCOMPARE(form.styleOf("é"), SmalltalkLexer::Text);
    }

    void completesAFormula()
    {
        QCOMPARE(wordsOfferedAfter("= s"), "speed sqrt( sin( start(");
        QCOMPARE(wordsOfferedAfter("= speed < 5 km"), "km km/h");
        QCOMPARE(wordsOfferedAfter("= speed < 5 an"), "and");
        QCOMPARE(wordsOfferedAfter("= value = \"sp"), "");
        const CodeForm form;
        form.editor->setNames({.slots = {"Volume Flow"}});
        QTest::keyClicks(form.area, "2 * flow");
        QTest::keyClick(form.area->findChild<QCompleter *>()->popup(), Qt::Key_Return);
        QCOMPARE(form.editor->code(), "= 2 * `Volume Flow`");
    }

    void triesTheCodeOnTheLastValue()
    {
        const CodeForm form("value < limit");
        QCOMPARE(form.shown("result"), "");
        form.editor->setTrialValues({{"value", 3}});
        VERIFY_CONTAINS(form.shown("result"), ": true");
        form.editor->setCode("= value < 5 V");
        QCOMPARE(form.shown("result"), "");
        form.editor->setCode("value / 0");
        VERIFY_CONTAINS(form.shown("result"), "division by zero");
        form.editor->setCode("value - start value");
        QCOMPARE(form.shown("result"), "");
        form.editor->setCode("[value printString size > 0] whileTrue");
        VERIFY_CONTAINS(form.shown("result"), "too long");
    }
};

PINWATCH_TEST(CodeEditorTest)
#include "code_editor_test.moc"
