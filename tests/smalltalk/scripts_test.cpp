// Runs the scripts in scripts/ and the examples of the manual.

#include "smalltalk/lexer.h"
#include "smalltalk/parser.h"
#include "smalltalk/program.h"
#include "smalltalk/selectors.h"
#include "support/test_registry.h"
#include "support/values.h"

#include <QDir>
#include <QSet>

using namespace pinwatch;
using namespace pinwatch::smalltalk;

namespace {

QString sourcePath(const QString &relative)
{
    return qEnvironmentVariable("PINWATCH_SOURCE_DIR") + '/' + relative;
}

QString contentOfFile(const QString &path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QStringList scriptPaths()
{
    QStringList paths;
    for (const QFileInfo &file : QDir(sourcePath("tests/smalltalk/scripts")).entryInfoList(QDir::Files))
        paths.append(file.filePath());
    return paths;
}

struct Example {
    QString place;
    QString code;
    QString answer;
};

QList<Example> examplesIn(const QStringList &paths)
{
    QList<Example> examples;
    for (const QString &path : paths) {
        const QStringList lines = contentOfFile(path).split('\n');
        for (qsizetype i = 0; i < lines.size(); ++i) {
            if (lines[i].contains(" => ") && !(lines[i].startsWith('"') && lines[i].endsWith('"')))
                examples.append({fill("%1:%2", QFileInfo(path).fileName(), i + 1), lines[i].section(" => ", 0, 0),
                                 lines[i].section(" => ", 1)});
        }
    }
    return examples;
}

void gatherSelectors(const Syntax &syntax, QSet<QString> &selectors)
{
    for (const Syntax &part : syntax.parts)
        gatherSelectors(part, selectors);
    for (const MessageSyntax &message : syntax.messages) {
        selectors.insert(message.selector.text);
        for (const Syntax &argument : message.arguments)
            gatherSelectors(argument, selectors);
    }
}

/// The end of the manual page: a table for each kind of receiver, with synonyms in one row.
QString messageReference()
{
    QString text;
    const QList<SelectorHelp> all = selectorHelp();
    for (qsizetype i = 0; i < all.size(); ++i) {
        if (i == 0 || all[i].receiver != all[i - 1].receiver)
            text += fill("\n### %1\n\n| Message | Answer |\n|---|---|\n", all[i].receiver);
        text += i > 0 && all[i].help == all[i - 1].help ? "" : "| ";
        text += '`' + QString(all[i].selector).replace('|', "\\|") + "` ";
        if (i + 1 == all.size() || all[i + 1].help != all[i].help)
            text += "| " + all[i].help + " |\n";
    }
    return text;
}

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void answers_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("answer");
        const QList<Example> manual = examplesIn({sourcePath("docs/smalltalk.md")});
        QVERIFY(!manual.isEmpty());
        for (const Example &example : examplesIn(scriptPaths()) + manual)
            QTest::newRow(qPrintable(example.place)) << example.code << example.answer;
    }

    void answers()
    {
        QFETCH(QString, code);
        QFETCH(QString, answer);
        QString printed;
        const QString error = test::errorOf([&] { printed = evaluateAndPrint(code); });
        if (answer.startsWith("error: "))
            VERIFY_CONTAINS(error, answer.section(' ', 1));
        else
            QCOMPARE(printed + error, answer);
    }

    void everyMessageHasAScript()
    {
        QSet<QString> sent;
        QList<Problem> warnings;
        for (const Example &example : examplesIn(scriptPaths())) {
            if (test::errorOf([&] { Program(example.code, {}); }).isEmpty())
                gatherSelectors(parse(example.code, warnings), sent);
        }
        QStringList missing;
        for (const SelectorHelp &each : selectorHelp()) {
            if (!sent.contains(each.selector))
                missing.append(each.selector);
        }
        QCOMPARE(missing.join(' '), "");
    }

    void theManualListsEveryMessage()
    {
        const QString heading = "## Messages\n";
        QFile page(sourcePath("docs/smalltalk.md"));
        const QString wanted = contentOfFile(page.fileName()).section(heading, 0, 0) + heading + messageReference();
        if (qEnvironmentVariableIsSet("PINWATCH_UPDATE_DOCS") && page.open(QFile::WriteOnly)) {
            page.write(wanted.toUtf8());
            page.close();
        }
        QVERIFY2(contentOfFile(page.fileName()) == wanted, "Run this test with PINWATCH_UPDATE_DOCS=1");
    }

    void anyBeginningOfAScriptIsTokenizedAndDiagnosed()
    {
        for (const Example &example : examplesIn({sourcePath("tests/smalltalk/scripts/syntax.txt")})) {
            for (QString code = example.code; !code.isEmpty(); code.chop(1)) {
                QString covered;
                for (const Token &token : tokenize(code))
                    covered += code.mid(token.offset, token.length);
                QCOMPARE(covered.remove(' '), QString(code).remove(' '));
                for (const Problem &problem : diagnose(code, {}))
                    QVERIFY2(problem.offset + problem.length <= code.size(), qPrintable(code));
            }
        }
    }
};

PINWATCH_TEST(ScriptsTest)
#include "scripts_test.moc"
