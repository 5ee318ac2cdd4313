#include "history/serial_doubts.h"

#include "core/error.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "suite/value_yaml.h"

#include <QRegularExpression>

namespace pinwatch::history {
namespace {

Value valueOrNil(const QString &yaml)
{
    try {
        return parseYamlValue(yaml);
    } catch (const Error &) {
        return {};
    }
}

/// The suite's own text, and those of its libraries and its station.
QStringList yamlTextsOf(const RunInfo &info)
{
    QStringList texts{QString::fromUtf8(info.suiteText)};
    for (const LinkedFile &file : info.linkedFiles) {
        if (file.role != LinkedFile::limits)
            texts.append(QString::fromUtf8(file.text));
    }
    return texts;
}

bool isDeclaredAs(const Value &serial, const QString &yaml)
{
    return valueOrNil(yaml).dictionary()["variables"].dictionary()["serial"] == serial;
}

/// How the file spells a serial number that YAML took for a number, if that is not how it is stored. Otherwise empty.
QString otherSpellingOf(const Value &serial, const QString &yaml)
{
    static const QRegularExpression unquoted(R"((?|\bserial["']? *: +([-+.\d][-+.\w]*)|: +(0\d+) *(?:[,}#]|\r?$)))",
                                             QRegularExpression::MultilineOption);
    for (auto matches = unquoted.globalMatch(yaml); serial.isNumber() && matches.hasNext();) {
        QString written = matches.next().captured(1);
        if (written != displayString(serial) && valueOrNil(written) == serial)
            return written;
    }
    return {};
}

} // namespace

QStringList doubtsAboutSerial(const RunResult &run)
{
    if (run.info.overrides.contains("serial"))
        return {};
    const Value &ofSuite = run.info.variables["serial"];
    QList<Value> serials;
    for (const CaseResult &result : run.cases) {
        if (const Value &own = result.variables["serial"]; !own.isNil() && own != ofSuite && !serials.contains(own))
            serials.append(own);
    }
    const QStringList texts = yamlTextsOf(run.info);
    QStringList doubts;
    if (serials.isEmpty() && !ofSuite.isNil() && !displayString(ofSuite).trimmed().isEmpty()) {
        serials.append(ofSuite);
        if (std::ranges::any_of(texts, [&](const QString &text) { return isDeclaredAs(ofSuite, text); }))
            doubts.append(fill(Tr::tr("the serial number \"%1\" is only the variable's default, so the history takes "
                                      "all such runs for retests of one unit. Give --set serial=..., or declare "
                                      "serial: \"\""),
                               displayString(ofSuite)));
    }
    for (const Value &serial : std::as_const(serials)) {
        if (const QString written = otherSpellingOf(serial, texts.join('\n')); !written.isEmpty())
            doubts.append(fill(Tr::tr("the serial number %1 is read as a number, so the history has it as %2. Write "
                                      "\"%1\" in quotes"),
                               written, displayString(serial)));
    }
    return doubts;
}

} // namespace pinwatch::history
