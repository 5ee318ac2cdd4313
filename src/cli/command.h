// What the commands share. A command throws an Error for wrong usage and for input that cannot be loaded.

#pragma once

#include "core/catalog.h"
#include "core/verdict.h"
#include "suite/suite_file.h"

#include <QCommandLineParser>

namespace pinwatch::cli {

/// A public interface.
enum ExitCode {
    ExitSuccess = 0,
    ExitFailed = 1,
    ExitUsage = 2,
    ExitError = 3,
    ExitInconclusive = 4,
    ExitNothingChecked = 5,
    ExitBySignal = 128 ///< Plus its number
};

ExitCode exitCodeOf(Verdict verdict);

struct Command {
    QString name;
    QString arguments; ///< For the help text
    QString help;
    int leastArguments = 0;
    int mostArguments = 0;
    QList<QCommandLineOption> options;
    int (*run)(const QCommandLineParser &given, const Catalog &catalog) = nullptr;
    bool writesReports = false;
};

Command runCommand();
Command recordCommand();
Command suggestCommand();
Command validateCommand();
Command inspectCommand();
Command evalCommand();
Command listCommand();
Command reportCommand();
Command historyCommand();
Command diffCommand();
Command schemaCommand();

QCommandLineOption strictOption();
QCommandLineOption coverageOption();
QCommandLineOption stationOption();
Linking linkingFrom(const QCommandLineParser &given);
QCommandLineOption readerOption();
Settings readerOptionsFrom(const QCommandLineParser &given, const Catalog &catalog);

/// To standard output. Whether all of it arrived is checked when the program ends.
void print(const QString &text);
/// Empty if all arrived.
QString whyOutputWasLost();
/// A line to standard error.
void complain(const QString &line);

/// Prints the suite's errors and warnings. Its `suite` is there only if it has no errors. A recording is not told of
/// the limits that it is about to fill in.
LoadedSuite loadAndComplain(const QString &path, const Catalog &catalog, const Linking &linking = {},
                            bool isForRecording = false);

/// Writes to the file, or for `-` to standard output. False, after complaining, if that fails.
bool deliver(const QString &path, const QByteArray &content);

/// Rows as lines, with their cells padded into columns.
QString alignedColumns(const QList<QStringList> &rows);

/// Splits NAME=VALUE at its first `=`.
std::pair<QString, QString> splitAssignment(const QString &option, const QString &assignment);

} // namespace pinwatch::cli
