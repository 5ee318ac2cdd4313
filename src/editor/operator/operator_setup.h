#pragma once

#include "history/address.h"

#include <QCommandLineParser>

#include <chrono>

namespace pinwatch {

/// How a station runs its suite. It is fixed for as long as the screen is open.
struct OperatorSetup {
    QString suite;
    history::Address store;
    QString station;
    OrderedMap<QString> assignments; ///< Values for variables, as they were typed
    OrderedMap<QString> reports;     ///< Paths that may name variables, by the names of their options
    bool allowsSkips = false;
    bool isStrict = false;

    /// The same serial number again within this time is the scanner's echo.
    std::chrono::milliseconds doubleScan{2000};
    /// No scanner pauses for this long, so what was typed during a test is then no part of the next scan.
    std::chrono::milliseconds scanPause{2000};
    /// A question takes no answer before, so that one key pressed twice does not answer two.
    std::chrono::milliseconds readingTime{400};
    /// A PASS then makes way, since the next unit may be in the fixture with a label that did not scan.
    std::chrono::milliseconds passShown{20'000};

    static QList<QCommandLineOption> options();
    /// Whether any of them is given.
    static bool isAskedFor(const QCommandLineParser &given);
    /// Throws if they are given wrongly.
    static OperatorSetup from(const QCommandLineParser &given);
};

} // namespace pinwatch
