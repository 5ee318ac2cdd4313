#pragma once

#include <QList>
#include <QString>
#include <QStringList>

namespace pinwatch {

enum class Severity { Notice, Warning, Error };

/// A remark about a place in a suite or a recording.
struct Diagnostic {
    Severity severity = Severity::Error;
    QString message;
    /// The keys and list indices that lead to the place in a suite: diagrams, pump, steps, read, with, file.
    QStringList path;
    QString file;
    qint64 line = 0; ///< From 1; 0 if unknown
    int column = 0;
    bool isMendedByRecording = false;

    /// file:line:column: cause, leaving out what is unknown.
    QString toString() const;
};

using Diagnostics = QList<Diagnostic>;

bool hasErrors(const Diagnostics &diagnostics);

/// "; did you mean "margin"?" to end a message with, or nothing if no candidate is close.
QString suggestion(const QString &name, const QStringList &candidates);

} // namespace pinwatch
