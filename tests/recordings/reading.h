#pragma once

#include "recordings/inspection.h"
#include "recordings/recording.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"
#include "support/values.h"

namespace pinwatch::test {

inline Catalog textReaders()
{
    Catalog catalog;
    addReaders(catalog);
    return catalog;
}

/// "a=1 b=x" as settings.
inline Settings optionsFrom(const QString &text)
{
    Settings options;
    for (const QString &pair : text.split(' ', Qt::SkipEmptyParts)) {
        const QString value = pair.section('=', 1);
        options.set(pair.section('=', 0, 0), value == "true" ? Value(true) : parseNumber(value).value_or(value));
    }
    return options;
}

/// All that the reader makes of a file, in one line: `a{V} b | 0: 1 2.5 | 1: nil "x" | 3: warning: ...`, or the error.
inline QString readingOf(const QByteArray &content, const QString &options = {})
{
    const ScratchFolder folder;
    const QString path = folder.write("log.csv", content);
    Preview read;
    const QString error = errorOf([&] { read = previewRecording(textReaders(), path, optionsFrom(options), INT_MAX); });
    if (!error.isEmpty())
        return "error " + QString(error).remove(folder.path() + '/');
    QStringList names;
    for (const SignalInfo &signal : read.signals)
        names.append(signal.unit.isEmpty() ? signal.name : fill("%1{%2}", signal.name, signal.unit));
    QStringList parts{names.join(' ')};
    auto cell = read.rows.cells.cbegin();
    for (const double time : read.rows.times) {
        parts.append(numberText(time) + ':');
        for (qsizetype count = names.size(); count > 0; --count)
            parts.last() += ' ' + printString(*cell++);
    }
    for (const Diagnostic &remark : read.remarks)
        parts.append(remark.toString().remove(folder.path() + '/'));
    return parts.join(" | ");
}

/// A row for checkReading(). In `expected`, a * stands for any text up to the next part.
inline void addFile(const char *name, const QByteArray &content, const QString &expected, const QString &options = {})
{
    QTest::newRow(name) << content << expected << options;
}

inline void addFileColumns()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QString>("expected");
    QTest::addColumn<QString>("options");
}

inline void checkReading()
{
    QFETCH(QByteArray, content);
    QFETCH(QString, expected);
    QFETCH(QString, options);
    const QString found = readingOf(content, options);
    QVERIFY2(found.count('|') == expected.count('|') && matchesWildcards(expected, found), qPrintable(found));
}

} // namespace pinwatch::test
