#pragma once

#include <QByteArray>
#include <QString>

namespace pinwatch {

/// A library, a table of limits or a station file, as a suite was read with it.
struct LinkedFile {
    static constexpr const char *library = "library";
    static constexpr const char *limits = "limits";
    static constexpr const char *station = "station";

    QString role; ///< One of the three above
    QString path; ///< Absolute
    /// The way to it from the suite's folder. A saved run finds the file by it, wherever it is opened.
    QString name;
    QByteArray text;

    /// Of the text, in hex.
    QString sha256() const;
    bool operator==(const LinkedFile &) const = default;
};

} // namespace pinwatch
