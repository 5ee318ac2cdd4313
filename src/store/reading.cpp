#include "core/error.h"
#include "core/file_guard.h"
#include "core/tr.h"
#include "store/database.h"
#include "store/records.h"
#include "store/saved_run.h"

#include <QFile>
#include <QtEndian>

namespace pinwatch {
namespace {

using namespace saved;

/// Looks at the header itself, since SQLite may change a database by opening it, and this one may not be ours.
void checkHeader(const QString &path)
{
    constexpr int headerSize = 100;
    constexpr int versionOffset = 60;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("cannot read %1: %2"), path, file.errorString());
    const QByteArray header = file.read(headerSize);
    if (header.size() < headerSize || kindOfDatabase(header) != FileKind::SavedRun)
        throw Error(Tr::tr("%1 is not a run saved by Pinwatch"), path);
    if (const auto version = qFromBigEndian<quint32>(header.data() + versionOffset); version > formatVersion)
        throw Error(Tr::tr("%1 was saved by a newer Pinwatch: it has format %2, and this one reads up to %3"), path,
                    version, formatVersion);
}

/// `row` begins with some bytes and their digest.
QByteArray intactBytes(const QByteArrayList &row, const QString &what)
{
    if (row.isEmpty())
        throw Error(Tr::tr("it is damaged: %1 is missing"), what);
    if (digestOf(row[0]) != row[1])
        throw Error(Tr::tr("it is damaged: %1 is not as it was written"), what);
    return row[0];
}

CaseResult unfinishedCase(int index, const QString &name)
{
    const QString why = "not finished: the saved run ends before this case did";
    return {.index = index,
            .name = name,
            .verdict = Verdict::Inconclusive,
            .message = why,
            .beforeAnalysis = {Verdict::Inconclusive, {}, why}};
}

RunResult readRun(Database &database, const Checkpoint &checkpoint)
{
    const FetchBlob fetch = [&](const QString &digest) {
        if (checkpoint)
            checkpoint();
        return intactBytes(database.execute("SELECT bytes, digest FROM blobs WHERE digest = ?", {digest}),
                           Tr::tr("a block of data"));
    };
    const QByteArrayList summary = database.execute("SELECT record, digest, finished FROM run");
    RunResult run = resultFrom<RunResult>(intactBytes(summary, Tr::tr("the summary")), fetch);
    const bool isFinished = summary[2].toInt() != 0;
    for (const int index : std::as_const(run.info.caseIndices)) {
        const QString &name = run.info.caseNames.at(index);
        const QByteArrayList row = database.execute("SELECT record, digest FROM cases WHERE position = ?", {index});
        const CaseResult &result = run.cases.emplace_back(
            row.isEmpty() && !isFinished
                ? unfinishedCase(index, name)
                : resultFrom<CaseResult>(intactBytes(row, fill(Tr::tr("the case \"%1\""), name)), fetch));
        if (result.index != index)
            throw Error(Tr::tr("it is damaged: its cases are mixed up"));
        run.verdict = std::max(run.verdict, result.verdict);
        if (!isFinished)
            run.seconds += result.seconds;
    }
    return run;
}

} // namespace

bool holdsPassingRun(const QString &path)
{
    try {
        checkHeader(path);
        return !Database(path)
                    .execute("SELECT id FROM run WHERE finished AND verdict IN ('SUCCESS', 'NONE')")
                    .isEmpty();
    } catch (const Error &) {
        return false;
    }
}

RunResult openSavedRun(const QString &path, const Checkpoint &checkpoint)
{
    checkHeader(path);
    try {
        // For writing if that is allowed: after a kill, SQLite has to take back the case that was half written.
        Database database(path);
        return readRun(database, checkpoint);
    } catch (const Error &error) {
        throw Error(Tr::tr("cannot read %1: %2"), path, error.message());
    }
}

} // namespace pinwatch
