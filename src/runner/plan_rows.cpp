#include "runner/plan_rows.h"

#include "core/counting_order.h"
#include "core/error.h"
#include "core/value_text.h"

#include <QDir>
#include <QRegularExpression>

namespace pinwatch {
namespace {

/// Instruments write LOG1.CSV where people type *.csv. Letters within [sets] stay as they are.
QString inEitherCase(const QString &pattern)
{
    QString either;
    bool isInSet = false;
    for (const QChar each : pattern) {
        isInSet = each == '[' || (isInSet && each != ']');
        either += isInSet || each.toLower() == each.toUpper() ? QString(each)
                                                              : QString('[') + each.toLower() + each.toUpper() + ']';
    }
    return either;
}

/// Wildcards may stand in any part of the path, and `**` for any depth of folders.
void addMatches(const QString &folder, QStringList parts, QStringList &files)
{
    static const QRegularExpression wildcard(R"([*?\[])");
    const QString part = parts.takeFirst();
    const QDir directory(folder);
    if (part == "**") {
        addMatches(folder, parts.isEmpty() ? QStringList{"*"} : parts, files);
        for (const QString &name : directory.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            addMatches(directory.filePath(name), QStringList{part} + parts, files);
        return;
    }
    const QDir::Filters kind = parts.isEmpty() ? QDir::Files | QDir::System : QDir::Dirs | QDir::NoDotAndDotDot;
    const bool isLiteral = !part.contains(wildcard) || directory.exists(part);
    for (const QString &name :
         isLiteral ? QStringList{part} : directory.entryList({inEitherCase(part)}, kind | QDir::CaseSensitive)) {
        if (!parts.isEmpty())
            addMatches(directory.filePath(name), parts, files);
        else if (!isLiteral || QFileInfo(directory.filePath(name)).isFile())
            files.append(directory.filePath(name));
    }
}

QStringList filesMatching(const Value &pattern, const Scope &scope)
{
    const Value resolved = scope.resolve(pattern);
    if (!resolved.isText() || resolved.text().isEmpty())
        throw Error("\"files\" must be a pattern such as logs/*.csv, not %1", briefText(resolved));
    // The folder that the pattern starts at is no pattern, whatever its name holds.
    const QString whole = scope.resolvePath(pattern);
    const QString start =
        QDir::isAbsolutePath(resolved.text()) ? QDir::rootPath() : whole.chopped(resolved.text().size());
    QStringList files;
    if (const QStringList parts = resolved.text().split('/', Qt::SkipEmptyParts); !parts.isEmpty())
        addMatches(start, parts, files);
    if (files.isEmpty())
        throw Error("no file matches %1", whole);
    std::ranges::sort(files, {}, countingKey);
    return files;
}

QList<PlanRow> fileRows(const Dictionary &each, const Scope &scope)
{
    QStringList files;
    for (const Value &pattern : each["files"].isArray() ? each["files"].array() : Array{each["files"]})
        files += filesMatching(pattern, scope);
    files.removeDuplicates();
    QHash<QString, int> usesOfName;
    for (const QString &file : std::as_const(files))
        ++usesOfName[QFileInfo(file).fileName()];
    const QDir suiteFolder(scope.resolvePath("."));
    QList<PlanRow> rows;
    for (const QString &file : std::as_const(files)) {
        const QString name = QFileInfo(file).fileName();
        rows.append({usesOfName[name] > 1 ? suiteFolder.relativeFilePath(file) : name, {{each["as"].text(), file}}});
    }
    return rows;
}

} // namespace

QList<PlanRow> rowsOf(const Value &each, const Scope &scope)
{
    const Value given = referencedVariable(each).isEmpty() ? each : scope.resolve(each);
    QList<PlanRow> rows;
    if (given.isDictionary())
        rows = fileRows(given.dictionary(), scope);
    for (const Value &row : given.array()) {
        if (!row.isDictionary())
            throw Error("row %1 of \"each\" is %2, not a mapping of variables", rows.size() + 1, briefText(row));
        const Value &id = row.dictionary()["id"];
        rows.append(
            {id.isNil() ? QString::number(rows.size() + 1) : displayString(scope.resolve(id)), row.dictionary()});
    }
    if (rows.isEmpty())
        throw Error("\"each\" has no rows");
    return rows;
}

} // namespace pinwatch
