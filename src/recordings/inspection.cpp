#include "recordings/inspection.h"

#include "core/value_text.h"
#include "recordings/read_ahead.h"
#include "recordings/recording.h"

#include <numeric>

namespace pinwatch {
namespace {

void selectAll(Reader &reader)
{
    std::vector<int> all(reader.signals().size());
    std::iota(all.begin(), all.end(), 0);
    reader.select(all);
}

struct Tally {
    qint64 count = 0;
    qint64 numbers = 0;
    qint64 texts = 0;
    Value firstText;
    double min = HUGE_VAL;
    double max = -HUGE_VAL;
    long double sum = 0;

    void add(const Value &value)
    {
        count += !value.isNil();
        if (value.isText() && texts++ == 0)
            firstText = value;
        if (!value.isNumber() || std::isnan(value.toDouble()))
            return;
        const double number = value.toDouble();
        ++numbers;
        min = std::min(min, number);
        max = std::max(max, number);
        sum += number;
    }

    SignalSummary summary(const SignalInfo &signal) const
    {
        if (numbers == 0)
            return {signal.name, signal.unit, count};
        return {signal.name, signal.unit, count, numbers, min, max, double(sum / numbers)};
    }

    /// The figures look like those of the whole signal, and may be those of a small part.
    QString remarkOnTexts(const SignalInfo &signal) const
    {
        return fill("%1 of %2 values of \"%3\" are texts, such as %4; min, max and mean are those of its numbers only",
                    texts, count, signal.name, briefText(firstText));
    }
};

} // namespace

Inspection inspectRecording(const Catalog &catalog, const QString &path, const Settings &options,
                            const Checkpoint &checkpoint)
{
    auto opened = openRecording(catalog, path, options, checkpoint);
    const QList<SignalPlace> places = placesOf(*opened);
    leaveOutIdleRowsOf(*opened);
    const auto reader = readingColumnsAhead(std::move(opened), checkpoint);
    const QList<SignalInfo> signals = reader->signals();
    selectAll(*reader);
    Tally times;
    Tally decodedTimes;
    std::vector<Tally> tallies(signals.size());
    for (Batch batch; reader->readColumns(batch);) {
        if (checkpoint)
            checkpoint();
        for (const double time : batch.times)
            times.add(time);
        for (qsizetype column = 0; column < signals.size(); ++column) {
            const Strip samples = batch.columns[column].strip();
            const bool isDecoded = !places.isEmpty() && !places[column].name.isEmpty();
            for (std::size_t index = 0; index < samples.size; ++index) {
                tallies[column].add(samples.valueAt(index));
                if (isDecoded)
                    decodedTimes.add(batch.times[samples.rowAt(index)]);
            }
        }
    }

    Inspection inspection{.rows = times.count, .remarks = reader->remarks(), .places = places};
    // A bus log lasts as long as its signals do.
    if (const Tally &span = decodedTimes.numbers > 0 ? decodedTimes : times; span.numbers > 0) {
        inspection.start = span.min;
        inspection.duration = span.max - span.min;
    }
    for (qsizetype index = 0; index < signals.size(); ++index) {
        const Tally &tally = tallies[index];
        inspection.signals.append(tally.summary(signals[index]));
        if (tally.texts > 0 && tally.numbers > 0)
            inspection.remarks.append({Severity::Notice, tally.remarkOnTexts(signals[index]), {}, path});
    }
    return inspection;
}

Preview previewRecording(const Catalog &catalog, const QString &path, const Settings &options, int rowCount,
                         const Checkpoint &checkpoint)
{
    const auto reader = openRecording(catalog, path, options, checkpoint);
    Preview preview{.signals = reader->signals(), .places = placesOf(*reader)};
    leaveOutIdleRowsOf(*reader);
    selectAll(*reader);
    Rows &shown = preview.rows;
    for (Rows rows; std::ssize(shown.times) < rowCount && reader->read(rows);) {
        const auto count = std::min(std::ssize(rows.times), rowCount - std::ssize(shown.times));
        std::copy_n(rows.times.begin(), count, std::back_inserter(shown.times));
        std::copy_n(rows.cells.begin(), count * preview.signals.size(), std::back_inserter(shown.cells));
    }
    preview.remarks = reader->remarks();
    return preview;
}

} // namespace pinwatch
