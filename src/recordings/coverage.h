#pragma once

#include "recordings/columns.h"

namespace pinwatch {

/// Notices signals that fall silent while their recording goes on. Checks would otherwise pass on the part that is
/// there.
class Coverage {
public:
    struct Silence {
        double from = 0;
        double to = 0;
    };

    Coverage() = default;
    /// `width` is the number of selected signals.
    explicit Coverage(std::size_t width) : m_columns(width) {}

    void see(const Batch &batch);

    bool isEmpty() const { return m_rowCount == 0; }
    double firstTime() const { return m_firstTime; }
    double lastTime() const { return m_lastTime; }

    /// A warning if the signal has a silence that is out of keeping with its usual rate; otherwise empty. A signal that
    /// is merely slower than the others, or sampled at irregular events, has none.
    QString complaint(std::size_t column, const QString &name) const;

private:
    /// Silences are measured in rows, so that a pause of the whole logger is none.
    struct Column {
        qint64 sampleCount = 0;
        qint64 lastRow = -1;
        double lastTime = 0;
        /// How many silences there were of each length, by its number of bits.
        std::array<qint64, 64> lengths{};
        qint64 longest = 0;
        Silence longestSilence;

        void endSilence(qint64 row, double time);
        qint64 usualSpacing() const;
    };

    std::vector<Column> m_columns;
    qint64 m_rowCount = 0;
    double m_firstTime = 0;
    double m_lastTime = 0;
};

} // namespace pinwatch
