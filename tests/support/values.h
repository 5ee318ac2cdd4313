#pragma once

#include "core/error.h"
#include "core/value_text.h"

#include <QTest>

namespace pinwatch {

/// Lets QCOMPARE show values.
inline char *toString(const Value &value)
{
    return QTest::toString(printString(value));
}

namespace test {

/// The message of the Error that `work` throws; empty if it throws none.
template <class Work> QString errorOf(const Work &work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.message();
    }
    return {};
}

} // namespace test
} // namespace pinwatch

/// Like QVERIFY(text.contains(part)), but shows the text.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString &wholeText = (text);                                                                             \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                                     \
    } while (false)
