#pragma once

#include "core/parameter.h"

namespace pinwatch::delimited {

/// What the user has settled. Whatever is empty or zero is found from the file.
struct Options {
    explicit Options(const Settings &settings);
    static Parameters parameters();

    char separator = 0;
    char decimal = 0;
    std::optional<qint64> headerLine; ///< 0 if the table has no names
    qint64 lastLine = std::numeric_limits<qint64>::max();
    bool skipBadLines = false;
    Value time;
    QString timeUnit;
    QString timeFormat;
    std::optional<double> start;
    std::optional<double> interval;
};

} // namespace pinwatch::delimited
