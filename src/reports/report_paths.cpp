#include "reports/report_paths.h"

#include "core/error.h"
#include "core/file_guard.h"
#include "core/scope.h"
#include "core/text.h"
#include "presentation/sentences.h"
#include "suite/linked.h"
#include "suite/queries.h"

#include <QDir>
#include <QRegularExpression>

#include <cerrno>

namespace pinwatch {
namespace {

const QRegularExpression &placeholder()
{
    static const QRegularExpression braces(R"(\{([^{}/]+)\})");
    return braces;
}

/// Encodes rather than replaces, so that two serial numbers do not come to share a file.
QString asFileName(const QString &text)
{
    constexpr qsizetype mostBytes = 120;
    constexpr qsizetype keptOfLong = 24;
    QString name;
    for (const QChar each : text) {
        // A leading dot would allow "..", and hide the file.
        const bool isUnsafe = each.category() == QChar::Other_Control || QStringView(uR"(/\:*?"<>|%)").contains(each) ||
                              (each == '.' && name.isEmpty());
        name += isUnsafe ? QString::asprintf("%%%02X", each.unicode()) : QString(each);
    }
    if (name.toUtf8().size() <= mostBytes)
        return name;
    return shortened(name, keptOfLong) + sha256InHex(text.toUtf8()).left(12);
}

} // namespace

QStringList variablesInPath(const QString &pattern)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(pattern)) {
        if (isIdentifier(match.captured(1)))
            names.append(match.captured(1));
    }
    return names;
}

QString filledPath(const QString &pattern, const Settings &values, const QString &unknown)
{
    QString path;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(pattern)) {
        if (!isIdentifier(match.captured(1)))
            continue;
        const QString text = labelText(values[match.captured(1)]);
        path += pattern.mid(copied, match.capturedStart() - copied) + (text.isEmpty() ? unknown : asFileName(text));
        copied = match.capturedEnd();
    }
    return path + pattern.mid(copied);
}

QString markedPath(const QString &path, const QString &mark)
{
    const qsizetype dot = path.lastIndexOf('.');
    return QString(path).insert(dot > path.lastIndexOf('/') + 1 ? dot : path.size(), " (" + mark + ')');
}

QStringList takeFreePaths(const QStringList &paths)
{
    for (qint64 number = 1;; ++number) {
        QStringList taken;
        QString problem;
        for (const QString &path : paths) {
            QFile file(number == 1 ? path : markedPath(path, QString::number(number)));
            const QFileInfo there(file.fileName());
            QDir().mkpath(there.path());
            if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
                taken.append(file.fileName());
                continue;
            }
            // A file that comes and goes is another program's, which looks for a number too.
            const int cause = errno;
            const auto isThisFile = [&](const QString &own) { return isSameFile(own, file.fileName()); };
            if (std::ranges::any_of(taken, isThisFile))
                problem = fill("cannot write %1: it is named for two reports", path);
            else if (cause != EEXIST)
                problem = fill("cannot write %1: %2", file.fileName(), file.errorString());
            break;
        }
        if (taken.size() == paths.size())
            return taken;
        for (const QString &path : std::as_const(taken))
            QFile::remove(path);
        if (!problem.isEmpty())
            throw Error(problem);
    }
}

Settings settledVariables(const Suite &suite, const Settings &overrides)
{
    Scope scope;
    for (const auto &[name, value] : overrides)
        scope.override(name, value, {});
    Suite inner = assembled(suite);
    scope = withKnownOf(inner.variables, scope);
    inner.variables = {};
    Settings settled = scope.values();
    for (const QString &name : declaredVariables(inner)) {
        if (!overrides.contains(name))
            settled.remove(name);
    }
    return settled;
}

Settings valuesDuring(const RunResult &run, const QStringList &names)
{
    Settings values;
    for (const QString &name : names)
        values.set(name, valueDuring(run, name));
    return values;
}

} // namespace pinwatch
