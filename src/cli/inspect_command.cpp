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
    for (const SignalSummary &signal : inspection.signals) {
        const auto figure = [&](double number) { return signal.numbers > 0 ? Value(number) : Value(); };
        signals.emplace_back(Dictionary{{"name", signal.name},
                                        {"unit", signal.unit},
                                        {"count", signal.count},
                                        {"min", figure(signal.min)},
                                        {"max", figure(signal.max)},
                                        {"mean", figure(signal.mean)}});
    }
    QStringList remarks;
    for (const Diagnostic &remark : inspection.remarks)
        remarks.append(remark.toString());
    return toJson(Dictionary{{"duration", inspection.duration},
                             {"start", inspection.start},
                             {"signals", signals},
                             {"remarks", Value::fromTexts(remarks)}},
                  JsonLayout::Indented);
}

QString inspectionTable(const Inspection &inspection)
{
    QList<QStringList> rows{{"signal", "unit", "count", "min", "max", "mean"}};
    for (const SignalSummary &signal : inspection.signals) {
        const auto figure = [&](double number) {
            return signal.numbers > 0 ? QString::number(number, 'g', 7) : QString();
        };
        rows.append({safeForTerminal(signal.name), safeForTerminal(signal.unit), QString::number(signal.count),
                     figure(signal.min), figure(signal.max), figure(signal.mean)});
    }
    return alignedColumns(rows) +
           fill("\n%1 rows over %2 s\n", inspection.rows, QString::number(inspection.duration, 'g', 10));
}

int inspect(const QCommandLineParser &given, const Catalog &catalog)
{
    if (const QString path = given.value("json"); !path.isEmpty() && path != "-") {
        FileGuard guard(catalog);
        guard.protect(given.positionalArguments().first(), "the recording");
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
