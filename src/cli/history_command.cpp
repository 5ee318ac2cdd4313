#include "cli/history_adding.h"
#include "cli/history_tables.h"
#include "core/file_guard.h"
#include "core/files.h"
#include "core/json.h"
#include "history/spool.h"
#include "history/wording.h"
#include "reports/history_data.h"
#include "reports/history_page.h"
#include "reports/output_files.h"

#include <QFileInfo>

#include <climits>

namespace pinwatch::cli {
namespace {

struct Asking {
    const QCommandLineParser &given;
    const history::Selection &selection;
    QString storeName;
};

struct Question {
    QString name;
    QString usage;
    int words = 0;       ///< After its name; negative for any number
    QStringList options; ///< Beside those of the filter
    QString fileOption;  ///< One that must be given
    void (*answer)(const Asking &) = nullptr;
};

void deliverOrThrow(const QString &path, const QByteArray &content)
{
    if (!deliver(path, content))
        throw WriteError("the answer is not complete");
}

template <class Answer> void printAnswer(const Asking &asking, const Answer &answer)
{
    if (asking.given.isSet("json")) {
        deliverOrThrow(asking.given.value("json"), toJson(jsonOf(answer), JsonLayout::Indented));
        return;
    }
    const QString table = tableOf(answer);
    // An empty answer must tell no failures from no runs.
    print(table.isEmpty() ? "Nothing to list. " + history::yieldSentence(history::yieldOf(asking.selection)) + '\n'
                          : table);
}

void answerYield(const Asking &asking)
{
    if (asking.given.isSet("json")) {
        deliverOrThrow(asking.given.value("json"),
                       toJson(jsonOf(history::yieldOf(asking.selection)), JsonLayout::Indented));
        return;
    }
    const QString table = tableOf(history::yieldByDay(asking.selection));
    print(table.isEmpty() ? history::yieldSentence({}) + '\n' : table);
}

void answerPareto(const Asking &asking)
{
    const QList<history::Failure> failures = history::paretoOf(asking.selection);
    if (!failures.isEmpty() && history::lacksRealTry(asking.selection.store()))
        complain("warning: " + history::simulationSentence());
    printAnswer(asking, failures);
}

void answerTrend(const Asking &asking)
{
    const QCommandLineParser &given = asking.given;
    printAnswer(asking, history::trendOf(asking.selection, given.positionalArguments().at(2), given.value("case")));
}

template <class Work> void asWriting(const Work &work)
{
    try {
        work();
    } catch (const Error &error) {
        throw WriteError(error.message());
    }
}

void exportMeasurements(const Asking &asking)
{
    const QString path = asking.given.value("csv");
    if (path == "-") {
        writeHistoryCsv(asking.selection, [](const QByteArray &piece) { deliverOrThrow("-", piece); });
    } else if (isStream(path)) {
        QByteArray all;
        writeHistoryCsv(asking.selection, [&](const QByteArray &piece) { all += piece; });
        deliverOrThrow(path, all);
    } else {
        std::optional<WholeFile> file;
        asWriting([&] { file.emplace(path); });
        const qint64 rows =
            writeHistoryCsv(asking.selection, [&](const QByteArray &piece) { asWriting([&] { file->write(piece); }); });
        asWriting([&] { file->commit(); });
        print(fill("Measurements written: %1\n", rows));
    }
}

void writeHistoryPage(const Asking &asking)
{
    deliverOrThrow(asking.given.value("html"), historyPage(asking.selection, asking.storeName));
}

const QList<Question> &questions()
{
    static const QList<Question> all{
        {"runs", "runs", 0, {"json"}, {}, [](const Asking &it) { printAnswer(it, history::runsIn(it.selection)); }},
        {"yield", "yield", 0, {"json"}, {}, answerYield},
        {"pareto", "pareto", 0, {"json"}, {}, answerPareto},
        {"trend", "trend CHECK [--case NAME]", 1, {"json", "case", "with-trials"}, {}, answerTrend},
        {"export", "export --csv FILE", 0, {"csv"}, "csv", exportMeasurements},
        {"report", "report --html FILE", 0, {"html", "with-trials"}, "html", writeHistoryPage},
        {"add", "add RUN.pwrun...", -1, {"json"}}};
    return all;
}

const Question &questionIn(const QCommandLineParser &given)
{
    const QStringList words = given.positionalArguments();
    const Question *question = named(questions(), words[1]);
    // It is not quoted, since it may be the address, in the wrong place and with its password.
    if (!question)
        throw Error("after the store comes one of %1%2", namesOf(questions()).join(", "),
                    suggestion(words[1], namesOf(questions())));
    if ((question->words >= 0 && words.size() != 2 + question->words) ||
        (!question->fileOption.isEmpty() && given.value(question->fileOption).isEmpty()))
        throw Error("usage: pinwatch-cli history STORE %1", question->usage);
    const QStringList ofFilter = question->answer ? QStringList{"where", "since", "until"} : QStringList();
    for (const QString &option : given.optionNames()) {
        if (!question->options.contains(option) && !ofFilter.contains(option))
            throw Error("%1 takes no --%2", question->name, option);
    }
    return *question;
}

history::Filter filterIn(const QCommandLineParser &given)
{
    history::Filter filter{.withTrials = given.isSet("with-trials")};
    for (const QString &assignment : given.values("where")) {
        const auto [name, value] = splitAssignment("where", assignment);
        filter.where.set(name, filter.where[name] + QStringList{value});
    }
    if (given.isSet("since"))
        filter.since = history::momentFromText(given.value("since"), history::Bound::Since);
    if (given.isSet("until"))
        filter.until = history::momentFromText(given.value("until"), history::Bound::Until);
    if (filter.since.isValid() && filter.until.isValid() && filter.since >= filter.until)
        throw Error("--since is not before --until, so no run could match");
    return filter;
}

void prepareFile(const QString &path, const Catalog &catalog)
{
    if (path == "-" || isStream(path))
        return;
    FileGuard(catalog).checkResult(path, FileKind::Report);
    checkWritable(path);
    makeFolderOf(path);
}

void answer(const Question &question, const QCommandLineParser &given, const history::Address &address,
            const history::Filter &filter)
{
    if (const qsizetype waiting = history::Spool(address).waiting().size(); waiting > 0)
        complain(fill("warning: runs that still wait in this machine's spool are left out: %1. "
                      "pinwatch-cli history STORE add delivers them",
                      waiting));
    history::Store store(address, history::Store::Use::Ask);
    const history::Selection selection(store, filter);
    for (const QString &doubt : selection.doubts())
        complain("warning: " + doubt);
    const QString typed = given.positionalArguments().first();
    question.answer({given, selection, address.isServer() ? address.name() : QFileInfo(typed).fileName()});
}

int consultHistory(const QCommandLineParser &given, const Catalog &catalog)
{
    const Question &question = questionIn(given);
    const QStringList words = given.positionalArguments();
    const history::Address typed(words.first());
    const history::Filter filter = filterIn(given);
    for (const QString &path : given.values("json") + given.values("csv") + given.values("html")) {
        if (!typed.isServer() && (isSameFile(path, typed.file()) || isSameFile(path, typed.name())))
            throw Error("cannot write %1: it is the store", path);
        prepareFile(path, catalog);
    }
    const bool isOfSuite = !typed.isServer() && kindOfFile(typed.name()) == FileKind::Suite;
    const history::Address address = isOfSuite ? history::Address::ofSuite(typed.name()) : typed;
    if (isOfSuite && question.answer && !QFileInfo::exists(address.file()))
        throw Error("%1 is a suite, and no history of it has been kept", typed.name());
    try {
        if (!question.answer)
            return addSavedRuns(address, words.mid(2), catalog, given.value("json"));
        answer(question, given, address, filter);
        return ExitSuccess;
    } catch (const WriteError &) {
        throw;
    } catch (const Error &error) {
        throw Error("the history %1: %2", typed.name(), error.message());
    }
}

} // namespace

Command historyCommand()
{
    return {"history",
            "STORE QUESTION",
            "Asks a history: runs, yield, pareto, trend CHECK, export, report, add RUN...",
            2,
            INT_MAX,
            {{"where", "Only the runs with this value of a variable, suite or station.", "NAME=VALUE"},
             {"since", "Only from then on: 2026-03-01, 2026-03-01T08:00, today, 8h, 7d. Local unless it has a zone.",
              "TIME"},
             {"until", "Only before then. A day counts in full.", "TIME"},
             {"case", "For trend: only the values of this case.", "NAME"},
             {"with-trials", "For trend and report: also the points of trials in the editor or with a simulator."},
             {"json", "Writes JSON instead of a table: to standard output, unless a file follows.", "FILE"},
             {"csv", "For export: the file; - is standard output.", "FILE"},
             {"html", "For report: the file.", "FILE"}},
            consultHistory};
}

} // namespace pinwatch::cli
