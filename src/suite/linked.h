// What a suite gets from other files. None of it is ever written into the suite's own file.

#pragma once

#include "core/diagnostic.h"
#include "core/scope.h"
#include "recordings/text_table.h"
#include "suite/linked_file.h"
#include "suite/suite.h"

namespace pinwatch {

/// One use of a library. A file that is used twice makes two.
struct Library {
    QString name; ///< "psu", or "psu.base" for one that psu uses
    QString path;
    Suite content;           ///< As its file has it
    QList<Diagram> diagrams; ///< As the suite got them
};

struct LinkedTable {
    QString library; ///< Whose probes it names; empty for the suite's
    TextTable table;
};

/// The variables and devices of a library or a station.
struct Provisions {
    Settings variables;
    QList<Device> devices;
    /// By the name of a variable or device: the file that it is from.
    QHash<QString, QString> fileOfVariable;
    QHash<QString, QString> fileOfDevice;
};

struct Linked {
    QList<LinkedFile> files;   ///< Each once
    QStringList unreadable;    ///< The paths of those that are missing
    QList<Library> libraries;  ///< Each before those that it uses
    QList<LinkedTable> tables; ///< In the same order, after the suite's own
    Provisions defaults;
    /// Defaults on which two libraries differ: what to say unless the suite has its own, by the path that that has.
    QHash<QStringList, Diagnostic> disputes;
    QString stationPath;
    Provisions station;
    Settings stationAsTyped; ///< Its variables, with 01 as the text "01"
    Diagnostics problems;

    const LinkedFile *fileAt(const QString &path) const;
};

/// Empty for a suite that uses no other file.
const Linked &linkedOf(const Suite &suite);

/// The suite as it runs: with the defaults of its libraries, and with what the station replaces. It is not for saving.
/// Doing this twice changes nothing.
Suite assembled(Suite suite);

/// The file that a variable or device of an assembled suite is from; empty for the suite's own.
QString fileOfVariable(const Suite &suite, const QString &name);
QString fileOfDevice(const Suite &suite, const QString &name);

/// Declares the variables of an assembled suite. As paths, they start at the file that each is from.
void declareVariablesOf(const Suite &suite, Scope &scope);

/// The folder of a file; empty for none.
QString folderOfFile(const QString &path);

} // namespace pinwatch
