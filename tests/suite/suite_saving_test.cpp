#include "suite/value_yaml.h"
#include "suite/yaml/comments.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <QStringEncoder>

#include <random>

using namespace pinwatch;

class SuiteSavingTest : public QObject {
    Q_OBJECT

    static constexpr const char *commented = R"(# Bench 3
pinwatch: 1
variables:
  gain: 2  # from the data sheet
diagrams:
  d:
    steps:
      # the source
      s:
        block: values.list
        with: {values: [1, 'a # b']}
    probes:
      p: {pin: s.out, type: less, limit: 0.18}  # agreed with the customer
# the end
)";

    static Suite parsed(const QByteArray &text) { return parseSuite(text, "s", test::catalog()).suite.value(); }
    static QByteArray textOf(const Suite &suite) { return suiteText(suite, test::catalog()); }

private Q_SLOTS:
    void scalarsFollowTheCoreSchema()
    {
        QCOMPARE(printString(parseYamlValue("[on, no, 0x10, 1e-3, '1', .inf, ~, 0012, 1_000, 12:30, !!str 5]")),
                 R"(["on", "no", 16, 0.001, "1", Infinity, nil, 12, "1_000", "12:30", "5"])");
    }

    void everyValueSurvives()
    {
        Array values{1,    1.0,     -0.0,    1e-7,        1e300, NAN, -HUGE_VAL, *parseNumber(QString(30, '7')),
                     true, Value(), Array(), Dictionary()};
        for (const char *text : {"",     " ",      "1",          "1.0",           "true",   "null",   "~",
                                 "a: b", "a #b",   "- x",        "it's \"x\" \\", "a\nb",   "a\n\n",  " a\n b",
                                 "\t",   "a\r\nb", "\x1b[0m",    "ä\U0001f600",   "\u0085", "\u2028", "\ufeffx",
                                 "*",    "[",      "<<<<<<< x\n"})
            values.emplace_back(text);
        values.emplace_back(QString(QChar(0)));
        std::mt19937_64 bits(1);
        for (int i = 0; i < 500; ++i)
            values.emplace_back(std::bit_cast<double>(bits()));
        for (const Value &value : values) {
            QCOMPARE(parseYamlValue(yamlValueText(value)), value);
            const Suite suite{
                .variables = {{"plain", value}, {"nested", Array{Dictionary{{displayString(value), value}}}}}};
            QCOMPARE(Value(parsed(textOf(suite)).variables), Value(suite.variables));
        }
    }

    void examplesAreWrittenAsTheyAreSaved()
    {
        const QFileInfoList files = QDir(test::sourcePath("resources/examples")).entryInfoList({"*.pinwatch.yaml"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            const LoadedSuite loaded = loadSuite(file.filePath(), test::catalog());
            QVERIFY2(loaded.diagnostics.isEmpty(), qPrintable(loaded.diagnostics.value(0).toString()));
            const QByteArray once = textOf(*loaded.suite);
            QCOMPARE(textOf(parsed(once)), once);
        }
    }

    void defaultsAreLeftOutButOverrulingsStay()
    {
        const QString text = textOf(test::suiteOf(
            "diagrams: {d: {steps: {s: {block: values.range, with: {from: 1, to: 2, step: 1}, skip: false}},"
            " probes: {p: {pin: s.out, type: increasing, mode: checking, reset: run}}}}\n"
            "plan: [{group: g, retries: 2, items: [{case: c, retries: 0}]}]"));
        VERIFY_CONTAINS(text, "with: {from: 1, to: 2}\n    probes:");
        VERIFY_CONTAINS(text, "p: {pin: s.out, type: increasing, reset: run}");
        VERIFY_CONTAINS(text, "retries: 0");
    }

    void whatIsUnknownIsSavedUnchanged()
    {
        const QByteArray text =
            "pinwatch: 1\ndiagrams:\n  d:\n    steps:\n      s:\n        block: acme.meter\n        with: {range: 10, "
            "id: \"007\"}\n"
            "        from: {in: gone.out}\n    probes:\n      p: {pin: s.volts, type: acme.mask, shape: [1, 2]}\n";
        const LoadedSuite loaded = parseSuite(text, "s", test::catalog());
        QVERIFY(hasErrors(loaded.diagnostics));
        QCOMPARE(textOf(loaded.suite.value()), text);
    }

    void filesFromOtherEditorsGiveTheSameSuite()
    {
        const QString text = commented;
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray &variant : {QString(text).replace('\n', "\r\n").toUtf8(), "\xef\xbb\xbf" + text.toUtf8(),
                                          wide, "---\n" + text.toUtf8() + "...\n"}) {
            QVERIFY(parsed(variant) == parsed(commented));
            const test::ScratchFolder folder;
            QCOMPARE(saveSuite(parsed(variant), folder.path("s"), test::catalog(), variant), "");
            QCOMPARE(folder.read("s"), commented);
        }
    }

    void oneEditChangesOneLineAndKeepsTheComments()
    {
        const test::ScratchFolder folder;
        Suite suite = parsed(commented);
        suite.diagrams[0].probes[0].settings.set("limit", 0.2);
        QCOMPARE(saveSuite(suite, folder.path("s"), test::catalog(), commented), "");
        QCOMPARE(folder.read("s"), QByteArray(commented).replace("0.18", "0.2"));
    }

    void itemsWithOneNameKeepTheirOwnComments()
    {
        const QByteArray before = "- name: level  # first\n  max: 1\n- name: level  # second\n  limit: 9  # agreed\n";
        const yaml::Commented after =
            yaml::carryComments(before, "- name: level\n  max: 1\n- name: level\n  limit: 9\n");
        QCOMPARE(after.text, before);
        QVERIFY(!after.lostSome);
    }

    void aCommentThatLostItsPlaceIsInABackupThatOverwritesNone()
    {
        const test::ScratchFolder folder;
        folder.write("s.bak", "older");
        Suite suite = parsed(commented);
        suite.diagrams[0].probes.clear();
        QCOMPARE(saveSuite(suite, folder.path("s"), test::catalog(), commented), folder.path("s.2.bak"));
        QCOMPARE(folder.read("s.2.bak"), commented);
        QCOMPARE(folder.read("s.bak"), "older");
    }

    void aSuiteThatWouldNotOpenAgainLeavesTheFileAlone()
    {
        const test::ScratchFolder folder;
        Suite suite = parsed(commented);
        suite.diagrams.append(suite.diagrams[0]);
        VERIFY_CONTAINS(test::errorOf([&] { saveSuite(suite, folder.write("s", "old"), test::catalog()); }),
                        "repeated");
        QCOMPARE(folder.read("s"), "old");
        VERIFY_CONTAINS(test::errorOf([&] { saveSuite({}, folder.path("s/below"), test::catalog()); }), "cannot write");
    }
};

PINWATCH_TEST(SuiteSavingTest)
#include "suite_saving_test.moc"
