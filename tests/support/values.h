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

/// Why `text` does not contain `part`; empty if it does.
template <class Part> QByteArray unlessContained(const QString &text, const Part &part)
{
    return text.contains(part) ? QByteArray() : "not found in: " + text.toLocal8Bit();
}

} // namespace test
} // namespace pinwatch

/// Like QVERIFY(text.contains(part)), but shows the text.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QByteArray complaint = pinwatch::test::unlessContained(text, part);                                      \
        QVERIFY2(complaint.isEmpty(), complaint.constData());                                                          \
    } while (false)
