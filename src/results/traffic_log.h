#pragma once

#include "engine/traffic.h"

#include <array>
#include <deque>
#include <map>

namespace pinwatch {

/// Puts traffic together into lines, and keeps the first and the last of each device. So a flood from one device takes
/// no more memory than that, and does not push out what another said.
class TrafficLog {
public:
    struct Room {
        qsizetype lines;
        qsizetype characters;
    };
    static constexpr Room forFirst{1000, 100'000};
    static constexpr Room forLast{4000, 400'000};
    /// A longer one goes on in the next entry.
    static constexpr qsizetype longestLine = 16'000;

    void add(double time, const QString &device, bool isSent, QStringView text);
    /// In the order in which they began, with those that have no end yet.
    QList<TrafficEntry> entries() const;

private:
    struct Line {
        qint64 number = 0;
        double time = 0;
        bool isSent = false;
        QString text;
    };
    struct Lines {
        std::deque<Line> lines;
        qsizetype characters = 0;

        bool exceed(Room room) const { return qsizetype(lines.size()) > room.lines || characters > room.characters; }
    };
    struct OfDevice {
        Lines first;
        Lines last;
        qint64 dropped = 0;
        std::array<Line, 2> unfinished; ///< By isSent

        void finish(Line &line);
    };

    std::map<QString, OfDevice> m_devices;
    qint64 m_lineCount = 0;
};

} // namespace pinwatch
