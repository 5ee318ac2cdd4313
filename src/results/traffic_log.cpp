#include "results/traffic_log.h"

#include <algorithm>
#include <vector>

namespace pinwatch {

void TrafficLog::OfDevice::finish(Line &line)
{
    Lines &part = last.lines.empty() && !first.exceed({forFirst.lines - 1, forFirst.characters - line.text.size()})
                      ? first
                      : last;
    part.characters += line.text.size();
    part.lines.push_back(std::exchange(line, {}));
    while (last.exceed(forLast)) {
        dropped += last.lines.front().text.size();
        last.characters -= last.lines.front().text.size();
        last.lines.pop_front();
    }
}

void TrafficLog::add(double time, const QString &device, bool isSent, QStringView text)
{
    OfDevice &kept = m_devices[device];
    // A prompt is over once it is answered. Any other line stays whole, even if something is sent in the middle of it.
    if (Line &received = kept.unfinished[0];
        isSent && !received.text.isEmpty() && QStringView(u" >#$:?%]").contains(received.text.back()))
        kept.finish(received);
    Line &line = kept.unfinished[isSent ? 1 : 0];
    while (!text.isEmpty()) {
        if (line.text.isEmpty())
            line = {m_lineCount++, time, isSent, {}};
        QStringView piece = text.left(longestLine - line.text.size());
        if (const qsizetype end = piece.indexOf(u'\n'); end >= 0)
            piece = piece.first(end + 1);
        else if (piece.back().isHighSurrogate())
            piece = text.left(piece.size() + 1);
        line.text += piece;
        text = text.sliced(piece.size());
        if (piece.back() == u'\n' || line.text.size() >= longestLine)
            kept.finish(line);
    }
}

QList<TrafficEntry> TrafficLog::entries() const
{
    std::vector<std::pair<qint64, TrafficEntry>> numbered;
    for (const auto &device : m_devices) {
        const OfDevice &kept = device.second;
        const auto take = [&](const Line &line, qint64 droppedBefore) {
            if (!line.text.isEmpty())
                numbered.push_back({line.number, {line.time, device.first, line.isSent, line.text, droppedBefore}});
        };
        for (const Line &line : kept.first.lines)
            take(line, 0);
        qint64 dropped = kept.dropped;
        for (const Line &line : kept.last.lines)
            take(line, std::exchange(dropped, 0));
        for (const Line &line : kept.unfinished)
            take(line, 0);
    }
    std::ranges::sort(numbered, {}, &std::pair<qint64, TrafficEntry>::first);
    QList<TrafficEntry> all;
    all.reserve(qsizetype(numbered.size()));
    for (auto &each : numbered)
        all.append(std::move(each.second));
    return all;
}

} // namespace pinwatch
