#pragma once

#include "mdf/mdf_writer.h"
#include "recordings/inspection.h"
#include "recordings/recording.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

namespace pinwatch::test {

/// All that is read from a file, as in `a{V} b | 0: 1 2.5 | 1: nil 3 | warning: ...`; or the error.
inline QString mdfReadingOf(const QByteArray &content, const Settings &options = {})
{
    const ScratchFolder folder;
    const QString path = folder.write("a.mf4", content);
    Preview read;
    if (QString error = errorOf([&] { read = previewRecording(catalog(), path, options, 1000); }); !error.isEmpty())
        return error.replace(path + ':', "error");
    QString text;
    for (const SignalInfo &signal : read.signals)
        text += signal.name + (signal.unit.isEmpty() ? " " : '{' + signal.unit + "} ");
    for (std::size_t cell = 0; cell < read.rows.cells.size(); ++cell) {
        if (cell % read.signals.size() == 0)
            text += fill("| %1: ", read.rows.times[cell / read.signals.size()]);
        text += printString(read.rows.cells[cell]).remove('"').remove('\'') + ' ';
    }
    for (const Diagnostic &remark : read.remarks)
        text += "| warning: " + remark.message + ' ';
    return text.trimmed();
}

inline QByteArray hex(const char *digits)
{
    return QByteArray::fromHex(digits);
}

} // namespace pinwatch::test

/// In `expected`, a * stands for any text.
#define VERIFY_READING(writer, expected)                                                                               \
    do {                                                                                                               \
        const QString found = mdfReadingOf((writer).bytes());                                                          \
        QVERIFY2(matchesWildcards(expected, found), qPrintable(found));                                                \
    } while (false)
