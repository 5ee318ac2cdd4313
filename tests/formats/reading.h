#pragma once

#include "mdf/mdf_writer.h"
#include "recordings/inspection.h"
#include "recordings/recording.h"
#include "support/fuzz_seeds.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <random>

namespace pinwatch::test {

/// All that is read from a file, as in `a{V} b | 0: 1 2.5 | 1: nil 3 | warning: ...`; or the error. The file's name
/// says nothing of its format.
inline QString readingOf(const QByteArray &content, const Settings &options = {}, const QString &name = "a.dat")
{
    const ScratchFolder folder;
    const QString path = folder.write(name, content);
    Preview read;
    if (QString error = errorOf([&] { read = previewRecording(catalog(), path, options, 1000); }); !error.isEmpty())
        return error.replace(path + ':', "error");
    QString text;
    for (const SignalInfo &signal : read.signals)
        text += signal.name + (signal.unit.isEmpty() ? " " : '{' + signal.unit + "} ");
    for (std::size_t cell = 0; cell < read.rows.cells.size(); ++cell) {
        if (cell % read.signals.size() == 0)
            text += "| " + QString::number(read.rows.times[cell / read.signals.size()], 'g', 12) + ": ";
        text += printString(read.rows.cells[cell]).remove('"') + ' ';
    }
    for (const Diagnostic &remark : read.remarks)
        text += (remark.severity == Severity::Notice ? "| notice: " : "| warning: ") + remark.message + ' ';
    return text.trimmed();
}

inline Inspection inspectionOf(const QByteArray &content, const Settings &options = {})
{
    const ScratchFolder folder;
    return inspectRecording(catalog(), folder.write("a.dat", content), options);
}

/// Changes a few bytes of a file, many times. Each result must be read, or refused with an Error. Returns how many
/// were refused.
inline int refusalsAmongMutants(const QByteArray &content, const QString &name, int count = 400)
{
    keepAsFuzzSeed(name, content);
    std::mt19937 random(1);
    const ScratchFolder folder;
    int refusals = 0;
    for (int run = 0; run < count; ++run) {
        QByteArray bytes = content;
        for (int change = 0; change <= run % 3; ++change)
            bytes[qsizetype(random() % bytes.size())] = char(random() % 3 == 0 ? 0xFF : random() % 64);
        if (run % 7 == 0)
            bytes.truncate(qsizetype(random() % bytes.size()));
        refusals += !errorOf([&] { previewRecording(catalog(), folder.write(name, bytes), {}, 1000); }).isEmpty();
    }
    return refusals;
}

} // namespace pinwatch::test

/// In `expected`, a * stands for any text.
#define VERIFY_MATCHES(text, expected)                                                                                 \
    do {                                                                                                               \
        const QString found = (text);                                                                                  \
        QVERIFY2(matchesWildcards(expected, found), qPrintable(found));                                                \
    } while (false)
