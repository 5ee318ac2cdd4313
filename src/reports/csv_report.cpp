#include "reports/csv_report.h"

#include "core/csv.h"
#include "presentation/check_table.h"

namespace pinwatch {

QByteArray csvReport(const RunResult &run)
{
    // Without the byte order mark, Excel garbles units such as °C.
    QByteArray text = "\xef\xbb\xbf"
                      "case,check,verdict,measured,low,high,unit\n";
    const auto limit = [](double number) { return std::isfinite(number) ? Value(number) : Value(); };
    for (const CaseResult &result : run.cases) {
        for (const CheckResult &check : checksOf(result)) {
            const Measurement measured = check.measurement ? *check.measurement : Measurement{.unit = check.unit()};
            text += csvLineOf({result.name, check.name, verdictName(check.verdict),
                               measured.value ? Value(*measured.value) : check.plainValue(), limit(measured.low),
                               limit(measured.high), measured.unit});
        }
    }
    return text;
}

} // namespace pinwatch
