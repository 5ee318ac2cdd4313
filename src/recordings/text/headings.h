// What the words above a column say about it.

#pragma once

#include <QString>

#include <optional>

namespace pinwatch::delimited {

/// A unit of time, as a fraction of a second. Dividing by 1000 is exact more often than multiplying by 0.001.
struct TimeUnit {
    double times = 1;
    double per = 1;

    double seconds(double count) const { return per == 1 ? count * times : count / per; }
};

std::optional<TimeUnit> timeUnitNamed(const QString &unit);

/// The unit of time that is a word of a name, as in time_ms, TimeUS or "Elapsed seconds".
std::optional<TimeUnit> timeUnitWithin(const QString &name);

/// Whether the text is a unit that is usual in measuring.
bool isUnit(const QString &text);

/// Undoes what keyboards and small displays do to a unit: *C becomes °C, and /min 1/min.
QString usualSpelling(const QString &unit);

/// Whether a cell reads like one of a row of units.
bool looksLikeUnit(const QString &cell);

/// (ms) and [ms] become ms.
QString withoutBrackets(const QString &unit);

struct Heading {
    QString name;
    QString unit;
};

/// Takes apart Speed (km/h), Speed [km/h], Ewe/V and "C1 in V". The unit is empty if there is none.
Heading splitHeading(const QString &heading);

/// The unit in a heading. The brackets of a simulator's V(out) or I(R1) hold none.
QString unitInHeading(const QString &heading);

/// In lower case, cut at anything but letters and where camelCase starts a word.
QStringList wordsOf(const QString &name);

enum class TimeName {
    No,
    Partly, ///< Step time, Injection time: perhaps only a measurement
    Wholly, ///< Time, t, Timestamp, Test time
};

TimeName timeNameOf(const QString &heading);

/// Whether the heading is that of a column that counts rows.
bool isIndexName(const QString &heading);

} // namespace pinwatch::delimited
