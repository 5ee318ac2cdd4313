#pragma once

#include "engine/traffic.h"

#include <QPlainTextEdit>

namespace pinwatch {

/// The lines that went to and from devices, without secrets. It stays at its end unless the user has scrolled up.
class TrafficView : public QPlainTextEdit {
public:
    enum class Detail { TextOnly, WithTimeAndDevice };

    explicit TrafficView(Detail detail);

    void setTraffic(const QList<TrafficEntry> &traffic);

private:
    void appendEntry(QTextCursor &end, const TrafficEntry &entry) const;

    Detail m_detail;
    QList<TrafficEntry> m_shown;
};

} // namespace pinwatch
