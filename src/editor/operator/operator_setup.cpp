#include "editor/operator/operator_setup.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/operator/unit_reports.h"
#include "history/default_store.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

/// An empty one is what an unset variable of the shell leaves.
QString onlyValueOf(const QCommandLineParser &given, const QString &option)
{
    const QStringList values = given.values(option);
    if (values.size() > 1 || values.contains(QString()))
        throw Error(Tr::tr("--%1 takes one name"), option);
    return values.value(0);
}

OrderedMap<QString> assignmentsIn(const QCommandLineParser &given)
{
    OrderedMap<QString> assignments;
    for (const QString &assignment : given.values("set")) {
        const QString name = assignment.section('=', 0, 0);
        if (name.isEmpty() || name == assignment)
            throw Error(Tr::tr("--set takes NAME=VALUE, not \"%1\""), assignment);
        if (name == "serial")
            throw Error(Tr::tr("--set cannot give the serial number, which is scanned for each unit"));
        if (assignments.contains(name))
            throw Error(Tr::tr("--set gives \"%1\" several values"), name);
        assignments.append(name, assignment.section('=', 1));
    }
    return assignments;
}

} // namespace

QList<QCommandLineOption> OperatorSetup::options()
{
    QList<QCommandLineOption> all{
        {"operator", Tr::tr("Fills the screen for testing unit after unit with the suite FILE. The options below are "
                            "for this screen.")},
        {"history", Tr::tr("The history: an SQLite file, or a postgresql:// address. The editor's if left out."),
         "STORE"},
        {"station", Tr::tr("A file with devices and variables that replace the suite's on this bench."), "FILE"},
        {"set", Tr::tr("Gives a declared variable another value."), "NAME=VALUE"},
        {"allow-skips", Tr::tr("Lets a unit pass although the suite skips something, or has a probe switched off.")},
        {"strict", Tr::tr("Lets no unit pass whose run has warnings.")}};
    for (const QString &format : UnitReports::formats())
        all.append(
            {format, Tr::tr("Writes this for each unit, and replaces none. {serial} in FILE is its number."), "FILE"});
    all.append({"keep-reports", Tr::tr("Changes nothing: this screen never replaces a report.")});
    return all;
}

bool OperatorSetup::isAskedFor(const QCommandLineParser &given)
{
    return std::ranges::any_of(options(), [&](const QCommandLineOption &option) { return given.isSet(option); });
}

OperatorSetup OperatorSetup::from(const QCommandLineParser &given)
{
    if (!given.isSet("operator"))
        throw Error(Tr::tr("--%1 is only for --operator"), given.optionNames().value(0));
    if (given.positionalArguments().size() != 1)
        throw Error(Tr::tr("--operator takes one suite"));
    const QString suite = QFileInfo(given.positionalArguments().first()).absoluteFilePath();
    const QString store = onlyValueOf(given, "history");
    OperatorSetup setup{.suite = suite,
                        .store = history::Address(store.isEmpty() ? history::defaultStoreOf(suite) : store),
                        .station = onlyValueOf(given, "station"),
                        .assignments = assignmentsIn(given),
                        .allowsSkips = given.isSet("allow-skips"),
                        .isStrict = given.isSet("strict")};
    for (const QString &format : UnitReports::formats()) {
        const QString path = onlyValueOf(given, format);
        if (path == "-")
            throw Error(Tr::tr("--%1 takes the name of a file"), format);
        if (!path.isEmpty())
            setup.reports.append(format, path);
    }
    return setup;
}

} // namespace pinwatch
