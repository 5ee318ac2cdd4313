// Runs the trials in trials/*.yaml. There, each block has a list of them; a trial places the block as the step `it`.
//
// What is given: `with`; `feed` (values for inputs; `in` is short for that of `in`) and their `times`; `keys` (more
// keys of the step); more `steps`, `probes`, `diagrams` and `variables`; `files` beside the suite.
// What is expected: `gives` (values by pin; `out` is short for that of `out`), perhaps only `roughly`, and the first
// pin's `stamps`; the files that it `leaves`; the `log`; titles of `figures`; and the `verdict`, which is NONE unless
// it says so or has a part of the message as `error` or `failed`. A suite that is not valid is `refused`.

#include "blocks/blocks.h"
#include "core/files.h"
#include "recordings/recording.h"
#include "reports/reference.h"
#include "suite/value_yaml.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <csignal>

Q_DECLARE_METATYPE(pinwatch::Dictionary)

namespace pinwatch::test {
namespace {

QByteArray checkedIn(const QString &name)
{
    QFile file(sourcePath(name));
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

/// Without the blocks of plugins.
Catalog libraryAlone()
{
    Catalog library;
    addReaders(library);
    blocks::addReadingBlock(library);
    blocks::addOtherBlocks(library);
    return library;
}

Dictionary trialsByBlock()
{
    Dictionary all;
    for (const QString &name : QDir(sourcePath("tests/blocks/trials")).entryList({"*.yaml"})) {
        const Value trials = parseYamlValue(checkedIn("tests/blocks/trials/" + name));
        for (const auto &[block, list] : trials.dictionary())
            all.append(block, list);
    }
    return all;
}

Dictionary byPin(const Dictionary &trial, const QString &key, const QString &usualPin)
{
    Dictionary pins = trial[key].dictionary();
    if (trial.contains(usualPin))
        pins.set(usualPin, trial[usualPin]);
    return pins;
}

QByteArray suiteOfTrial(const QString &block, const Dictionary &trial)
{
    Dictionary steps = trial["steps"].dictionary();
    Dictionary step = trial["keys"].dictionary();
    Dictionary wires = step["from"].dictionary();
    for (const auto &[pin, values] : byPin(trial, "feed", "in")) {
        const QString name = fill("feed%1", steps.size());
        steps.set(name, Dictionary{{"block", "values.list"},
                                   {"with", Dictionary{{"values", values}, {"times", trial["times"]}}}});
        wires.set(pin, name + ".out");
    }
    step.set("block", block);
    step.set("with", trial["with"].dictionary());
    step.set("from", wires);
    steps.set("it", step);

    Dictionary probes;
    for (const QString &pin : byPin(trial, "gives", "out").names())
        probes.set(fill("p%1", probes.size()),
                   Dictionary{{"pin", pin.contains('.') ? pin : "it." + pin}, {"type", "collect"}});
    for (const auto &[name, probe] : trial["probes"].dictionary())
        probes.set(name, probe);
    Dictionary diagrams = trial["diagrams"].dictionary();
    diagrams.set("d", Dictionary{{"steps", steps}, {"probes", probes}});
    return fill("pinwatch: 1\nvariables: %1\ndiagrams: %2\nplan: [{case: c, diagram: d, clock: simulated}]\n",
                yamlValueText(trial["variables"].dictionary()), yamlValueText(diagrams))
        .toUtf8();
}

QString nineDecimalsOf(const Array &numbers)
{
    QStringList texts;
    for (const Value &number : numbers)
        texts.append(numberText(std::round(number.toDouble() * 1e9) / 1e9 + 0.0));
    return texts.join(' ');
}

void compareOutputs(const Dictionary &trial, const CaseResult &result)
{
    auto probe = result.probes.begin();
    for (const auto &[pin, wanted] : byPin(trial, "gives", "out")) {
        const Array values = (probe++)->collected.value_or(Array());
        if (trial["roughly"].isTrue())
            QCOMPARE(nineDecimalsOf(values), nineDecimalsOf(wanted.array()));
        else
            QCOMPARE(pin + printString(values), pin + printString(wanted));
    }
    if (!trial.contains("stamps"))
        return;
    Array stamps;
    result.probes.first().samples.forEach([&](const Sample &sample) { stamps.emplace_back(sample.time); });
    QCOMPARE(nineDecimalsOf(stamps), nineDecimalsOf(trial["stamps"].array()));
}

void compareTraces(const Dictionary &trial, const CaseResult &result, const ScratchFolder &folder)
{
    for (const auto &[name, content] : trial["leaves"].dictionary())
        QCOMPARE(folder.read(name), content.text().toUtf8());
    QStringList log;
    for (const LogEntry &entry : result.log)
        log.append((entry.isWarning ? "warning: " : "") + entry.text);
    if (trial.contains("log"))
        QCOMPARE(log, trial["log"].texts());
    QStringList figures;
    for (const Figure &figure : result.figures)
        figures.append(figure.title);
    QCOMPARE(figures, trial["figures"].texts());
}

} // namespace

class TrialsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// QProcess ignores SIGPIPE once and for all, but Qt Test sets its crash handler anew for each class.
    void initTestCase() { std::signal(SIGPIPE, SIG_IGN); }

    void trial_data()
    {
        QTest::addColumn<QString>("block");
        QTest::addColumn<Dictionary>("trial");
        for (const auto &[block, trials] : trialsByBlock()) {
            int number = 0;
            for (const Value &trial : trials.array())
                QTest::addRow("%s %d", qPrintable(block), ++number) << block << trial.dictionary();
        }
    }

    void trial()
    {
        QFETCH(QString, block);
        QFETCH(Dictionary, trial);
        const QStringList known = QString("with feed in times keys steps probes diagrams variables files gives out "
                                          "roughly stamps leaves log figures verdict error failed refused")
                                      .split(' ');
        for (const QString &key : trial.names())
            QVERIFY2(known.contains(key), qPrintable(key));

        const LoadedSuite loaded = parseSuite(suiteOfTrial(block, trial), "trial", catalog());
        QString remarks;
        for (const Diagnostic &diagnostic : loaded.diagnostics)
            remarks += diagnostic.toString() + '\n';
        QVERIFY2(hasErrors(loaded.diagnostics) == trial.contains("refused"), qPrintable(remarks));
        VERIFY_CONTAINS(remarks, trial["refused"].text());
        if (trial.contains("refused"))
            return;

        const ScratchFolder folder;
        for (const auto &[name, content] : trial["files"].dictionary())
            folder.write(name, content.text().toUtf8());
        const CaseResult result =
            run(*loaded.suite, {.suitePath = folder.path("a.pinwatch.yaml"), .keep = KeptSamples::Samples})
                .cases.first();
        const Verdict wanted = trial.contains("error") ? Verdict::Error
                               : trial.contains("failed")
                                   ? Verdict::Failed
                                   : verdictNamed(trial["verdict"].text()).value_or(Verdict::None);
        QVERIFY2(result.verdict == wanted, qPrintable(verdictName(result.verdict) + ": " + result.message));
        VERIFY_CONTAINS(result.message, trial["error"].text() + trial["failed"].text());
        compareOutputs(trial, result);
        compareTraces(trial, result, folder);
    }

    void everyBlockHasHelpAndATrial()
    {
        const Catalog library = libraryAlone();
        const Dictionary trials = trialsByBlock();
        for (const BlockDescription *block : library.all<BlockDescription>()) {
            QVERIFY2(!trials[block->name].array().empty(), qPrintable(block->name));
            QVERIFY2(!block->title.isEmpty() && !block->category.isEmpty() && block->help.endsWith('.'),
                     qPrintable(block->name));
            for (const Parameter &parameter : block->parameters)
                QVERIFY2(!parameter.title.isEmpty() && !parameter.help.isEmpty(),
                         qPrintable(block->name + ' ' + parameter.name));
            for (const OutputPin &output : block->outputs)
                QVERIFY2(!output.help.isEmpty(), qPrintable(block->name + ' ' + output.name));
        }
    }

    void blocksOwnUpToTheirEffects()
    {
        const Catalog library = libraryAlone();
        std::map<Effect, QStringList> names;
        for (const BlockDescription *block : library.all<BlockDescription>())
            names[block->effect].append(block->name);
        QCOMPARE(names[Effect::WritesFile].join(' '), "file.append file.write file.remove csv.append");
        QCOMPARE(names[Effect::StartsProgram].join(' '), "process.run");
    }

    void theManualListsEveryBlock()
    {
        const QString heading = "## Sources\n";
        const QString introduction = QString(checkedIn("docs/blocks.md")).section(heading, 0, 0);
        const QByteArray wanted = (introduction + referenceOf(Family::Block, libraryAlone()).trimmed() + '\n').toUtf8();
        if (qEnvironmentVariableIsSet("PINWATCH_UPDATE_DOCS"))
            writeFile(sourcePath("docs/blocks.md"), wanted);
        QVERIFY2(checkedIn("docs/blocks.md") == wanted, "Run this test with PINWATCH_UPDATE_DOCS=1");
    }
};

PINWATCH_TEST(TrialsTest)

} // namespace pinwatch::test

#include "trials_test.moc"
