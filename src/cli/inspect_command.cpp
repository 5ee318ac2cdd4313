#include "cli/command.h"
#include "core/file_guard.h"
#include "core/json.h"
#include "recordings/inspection.h"
#include "reports/console_report.h"

namespace pinwatch::cli {
namespace {

QByteArray inspectionJson(const Inspection &inspection)
{
    Array signals;
    Array messages;
    for (qsizetype index = 0; index < inspection.signals.size(); ++index) {
        const SignalSummary &signal = inspection.signals[index];
        const SignalPlace place = inspection.places.value(index);
        if (place.isMessage()) {
            messages.emplace_back(Dictionary{{"name", signal.name}, {"count", signal.count}});
            continue;
        }
        const auto figure = [&](double number) { return signal.numbers > 0 ? Value(number) : Value(); };
        Dictionary entry{{"name", signal.name},       {"unit", signal.unit},       {"count", signal.count},
                         {"min", figure(signal.min)}, {"max", figure(signal.max)}, {"mean", figure(signal.mean)}};
        if (!place.message.isEmpty())
            entry.append("message", place.message);
        signals.emplace_back(entry);
    }
    QStringList remarks;
    for (const Diagnostic &remark : inspection.remarks)
        remarks.append(remark.toString());
    Dictionary whole{{"duration", inspection.duration}, {"start", inspection.start}, {"signals", signals}};
    if (!inspection.places.isEmpty())
        whole.append("messages", messages);
    whole.append("remarks", Value::fromTexts(remarks));
    return toJson(whole, JsonLayout::Indented);
}

QStringList signalRow(const SignalSummary &signal)
{
    const auto figure = [&](double number) { return signal.numbers > 0 ? QString::number(number, 'g', 7) : QString(); };
    return {safeForTerminal(signal.name), safeForTerminal(signal.unit), QString::number(signal.count),
            figure(signal.min),           figure(signal.max),           figure(signal.mean)};
}

/// A database often describes thousands of signals that the log lacks, so those are only counted.
QString inspectionTable(const Inspection &inspection)
{
    QList<QStringList> rows{{"signal", "unit", "count", "min", "max", "mean"}};
    QList<QStringList> messageRows{{"message", "frames"}};
    qsizetype absentSignals = 0;
    qsizetype absentMessages = 0;
    for (qsizetype index = 0; index < inspection.signals.size(); ++index) {
        const SignalSummary &signal = inspection.signals[index];
        const SignalPlace place = inspection.places.value(index);
        if (signal.count == 0 && !place.message.isEmpty())
            ++(place.isMessage() ? absentMessages : absentSignals);
        else if (place.isMessage())
            messageRows.append({safeForTerminal(signal.name), QString::number(signal.count)});
        else
            rows.append(signalRow(signal));
    }
    QString text = alignedColumns(rows);
    if (messageRows.size() > 1)
        text += '\n' + alignedColumns(messageRows);
    if (absentSignals + absentMessages > 0)
        text += fill("\nIn the database, but not in the log: %1 signals, %2 messages\n", absentSignals, absentMessages);
    return text + fill("\n%1 rows over %2 s\n", inspection.rows, QString::number(inspection.duration, 'g', 10));
}

int inspect(const QCommandLineParser &given, const Catalog &catalog)
{
    if (const QString path = given.value("json"); !path.isEmpty() && path != "-") {
        FileGuard guard(catalog);
        guard.protect(given.positionalArguments().first(), "the recording");
        for (const QString &database : readerOptionsFrom(given, catalog)["database"].texts())
            guard.protect(database, "the database");
        guard.checkResult(path, FileKind::Report);
    }
    const Inspection inspection =
        inspectRecording(catalog, given.positionalArguments().first(), readerOptionsFrom(given, catalog));
    for (const Diagnostic &remark : inspection.remarks)
        complain(remark.toString());
    if (given.isSet("json"))
        return deliver(given.value("json"), inspectionJson(inspection)) ? ExitSuccess : ExitError;
    print(inspectionTable(inspection));
    return ExitSuccess;
}

} // namespace

Command inspectCommand()
{
    return {"inspect", "FILE", "Lists the signals of a recording.",
            1,         1,      {readerOption(), {"json", "Writes JSON instead; - is standard output.", "FILE"}},
            inspect};
}

} // namespace pinwatch::cli
