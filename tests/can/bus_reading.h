#pragma once

#include "recordings/inspection.h"
#include "recordings/recording.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

namespace pinwatch::test {

inline QByteArray seedFile(const QString &name)
{
    QFile file(sourcePath("tests/fuzz/seeds/" + name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(file.fileName()));
    return file.readAll();
}

/// The samples of some signals and the warnings, as in `0.1: Speed=50 | 0.2: Speed=-1 | warning: ...`; or the error.
inline QString samplesOf(const QByteArray &log, const QStringList &names,
                         const QByteArray &database = seedFile("specimen.dbc"), Settings options = {})
{
    const ScratchFolder folder;
    const QString path = folder.write("log.dat", log);
    options.set("database", folder.write("car.dbc", database));
    QStringList parts;
    const QString error = errorOf([&] {
        const auto reader = openRecording(catalog(), path, options);
        SignalFinder finder(*reader, path);
        std::vector<int> indices;
        for (const QString &name : names)
            indices.push_back(finder.find(name));
        reader->select(indices);
        for (Rows rows; reader->read(rows);) {
            auto cell = rows.cells.cbegin();
            for (const double time : rows.times) {
                QString part;
                for (const QString &name : names) {
                    if (const Value &value = *cell++; !value.isNil())
                        part +=
                            ' ' + name + '=' + (value.isFloat() ? numberText(value.floating()) : displayString(value));
                }
                if (!part.isEmpty())
                    parts.append(numberText(time) + ':' + part);
            }
        }
        for (const Diagnostic &remark : reader->remarks()) {
            if (remark.severity == Severity::Warning)
                parts.append("warning: " + remark.message);
        }
    });
    return QString(error.isEmpty() ? parts.join(" | ") : "error: " + error).remove(folder.path() + '/');
}

} // namespace pinwatch::test

/// In `expected`, a * stands for any text within a part.
#define VERIFY_SAMPLES(samples, expected)                                                                              \
    do {                                                                                                               \
        const QString found = samples;                                                                                 \
        QVERIFY2(found.count('|') == QString(expected).count('|') && matchesWildcards(expected, found),                \
                 qPrintable(found));                                                                                   \
    } while (false)
