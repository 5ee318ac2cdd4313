#include "history/control_chart.h"

#include "series/statistics.h"

namespace pinwatch::history {
namespace {

/// Counts how often in a row a difference had the same sign. None at all ends the streak.
class Streak {
public:
    int lengthWith(double difference)
    {
        const int sign = int(difference > 0) - int(difference < 0);
        m_length = sign == 0 ? 0 : sign == m_sign ? m_length + 1 : 1;
        m_sign = sign;
        return m_length;
    }

private:
    int m_sign = 0;
    int m_length = 0;
};

QList<Alert> alertsOf(std::span<const double> values, const ControlChart &chart)
{
    constexpr int pointsOnOneSide = 9;
    constexpr int stepsOneWay = 5;
    // A value on the mean is on neither side, though the mean has been rounded.
    const double roundingError = 4 * std::numeric_limits<double>::epsilon() * std::abs(chart.mean);
    QList<Alert> alerts;
    Streak side;
    Streak slope;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto point = qsizetype(i) + 1;
        const double offset = std::abs(values[i] - chart.mean) > roundingError ? values[i] - chart.mean : 0;
        if (std::abs(offset) > 3 * chart.sigmaWithin)
            alerts.append({1, point});
        if (side.lengthWith(offset) >= pointsOnOneSide)
            alerts.append({2, point});
        if (i > 0 && slope.lengthWith(values[i] - values[i - 1]) >= stepsOneWay)
            alerts.append({3, point});
    }
    return alerts;
}

} // namespace

ControlChart controlChartOf(std::span<const double> values, double low, double high)
{
    constexpr double rangeOfTwoInSigmas = 1.128;
    StatisticsGatherer gatherer;
    double ranges = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        gatherer.add(values[i]);
        ranges += i > 0 ? std::abs(values[i] - values[i - 1]) : 0;
    }
    const Statistics statistics = gatherer.result();
    ControlChart chart{.mean = statistics.mean};
    if (values.size() < 2)
        return chart;
    const auto count = double(values.size());
    chart.sigmaWithin = ranges / (count - 1) / rangeOfTwoInSigmas;
    chart.sigmaOverall = statistics.deviation * std::sqrt(count / (count - 1));
    chart.lowerControl = chart.mean - 3 * chart.sigmaWithin;
    chart.upperControl = chart.mean + 3 * chart.sigmaWithin;
    const auto capability = [&](double sigma) -> double {
        const double index = std::min(high - chart.mean, chart.mean - low) / (3 * sigma);
        return std::isfinite(index) ? index : NAN;
    };
    chart.cpk = capability(chart.sigmaWithin);
    chart.ppk = capability(chart.sigmaOverall);
    chart.alerts = alertsOf(values, chart);
    return chart;
}

} // namespace pinwatch::history
