#pragma once

#include "series/series.h"

#include <QSet>

namespace pinwatch {

/// Tells states of which a few have no name, such as P, R, N and 5, from a quantity that is sometimes "SNA".
class StateTally {
public:
    /// Whether they are texts, perhaps with a few whole numbers. Each call must get the samples of the last, or more.
    bool areStates(const Series &samples, const QString &unit)
    {
        const Extremes extremes = samples.extremes();
        if (!extremes.hasHeights())
            return !samples.isEmpty() && SeriesCursor(samples)[0].value.isText();
        if (!unit.isEmpty() || extremes.gapTime == Extremes::infinity)
            return false;
        for (SeriesCursor cursor(samples); m_counted < samples.size() && !m_isQuantity; ++m_counted)
            add(cursor[m_counted].value);
        return !m_isQuantity && m_numbers.size() <= numbersPerText * m_texts.size();
    }

private:
    static constexpr qsizetype numbersPerText = 3;
    static constexpr qsizetype mostTexts = 10;

    void add(const Value &value)
    {
        if (value.isText()) {
            if (m_texts.size() < mostTexts)
                m_texts.insert(value.text());
            return;
        }
        const double number = value.toDouble();
        m_numbers.insert(number);
        m_isQuantity =
            !std::isfinite(number) || number != std::round(number) || m_numbers.size() > numbersPerText * mostTexts;
    }

    qint64 m_counted = 0;
    QSet<QString> m_texts;
    QSet<double> m_numbers;
    bool m_isQuantity = false;
};

} // namespace pinwatch
