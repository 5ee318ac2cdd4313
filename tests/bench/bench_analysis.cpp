// Links: pinwatch_analysis
// A response check on a recording of 10 million samples: two signals of five million each, at 1 kHz.

#include "analysis/analysis.h"
#include "bench/measure.h"
#include "recordings/read_ahead.h"
#include "recordings/recording.h"
#include "support/scratch_folder.h"

using namespace pinwatch;

namespace {

constexpr int rowsPerStimulus = 2000;

/// The pedal goes down every two seconds, and the pressure follows `latency` rows later.
QString writeRecording(const test::ScratchFolder &folder, int samples, int latency)
{
    QByteArray text = "time,pedal,pressure\n";
    for (int row = 0; row < samples / 2; ++row) {
        const int phase = row % rowsPerStimulus;
        const bool isDown = phase >= 100 && phase < 1500;
        const double pressure = (isDown && phase >= 100 + latency ? 60 : 1) + row * 7919LL % 1000 / 1000.0;
        text += QByteArray::number(row / 1000.0, 'f', 3) + (isDown ? ",1," : ",0,") +
                QByteArray::number(pressure, 'f', 3) + '\n';
    }
    return folder.write(fill("%1-%2.csv", samples, latency), text);
}

void onlyRead(const Catalog &catalog, const QString &path, int samples)
{
    auto opened = openRecording(catalog, path, {});
    opened->select({0, 1});
    const auto reader = readingColumnsAhead(std::move(opened));
    std::size_t count = 0;
    for (Batch batch; reader->readColumns(batch);)
        count += batch.columns[0].size() + batch.columns[1].size();
    if (count != std::size_t(samples))
        qFatal("the recording was not read whole");
}

void readAndCheck(const Catalog &catalog, const QString &path, int samples, int window)
{
    const Settings response{{"when", "pedal = 1"}, {"then", "pressure > 30"}, {"within", Array{0, window / 1000.0}}};
    const PlanItem item{.signals = {{"pedal", {{"file", path}}}, {"pressure", {{"file", path}}}},
                        .analysis = {{"response", response}}};
    const Outcome outcome = analyse({item, {}, catalog, Scope()}).outcome;
    if (outcome.verdict != Verdict::Success ||
        !outcome.text.startsWith(fill("%1 answers", samples / 2 / rowsPerStimulus)))
        qFatal("wrong outcome: %s %s", qPrintable(outcome.text), qPrintable(outcome.message));
}

} // namespace

int main()
{
    constexpr int many = 10'000'000;
    constexpr int few = many / 10;
    Catalog catalog;
    addReaders(catalog);
    addTraceSteps(catalog);
    const test::ScratchFolder folder;
    // Each answer comes near the end of its window, which is the worst for a check that searches the window.
    const QString quick = writeRecording(folder, many, 9);
    const QString slow = writeRecording(folder, many, 999);
    const QString small = writeRecording(folder, few, 9);

    // In turns, so that a busy spell of the machine hits all alike.
    const std::array<std::function<void()>, 4> works{
        [&] { onlyRead(catalog, quick, many); }, [&] { readAndCheck(catalog, quick, many, 10); },
        [&] { readAndCheck(catalog, slow, many, 1000); }, [&] { readAndCheck(catalog, small, few, 10); }};
    std::array<double, 4> best{HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL};
    for (int round = 0; round < 5; ++round) {
        for (std::size_t i = 0; i < works.size(); ++i)
            best[i] = std::min(best[i], bench::quickest(works[i], 1));
    }
    const auto [reading, narrow, wide, tenth] = best;
    bench::printRatio("Response, 10 million samples: a window of 1,000 / of 10", wide, narrow, 1.2);
    bench::printRatio("Response: 10 million samples / 1 million", narrow, tenth, 12);
    bench::printRatio("Reading and a response check / reading alone", narrow, reading, 2);
}
