#include "results/masking.h"

#include "core/secrets.h"
#include "results/record_fields.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <string_view>

namespace pinwatch {
namespace {

/// Visits the members that a saved run holds, so none that is stored can be forgotten.
class Masker {
public:
    explicit Masker(bool includesSamples = true) : m_includesSamples(includesSamples) {}

    template <class Member> void operator()(std::string_view name, Member &member)
    {
        static constexpr std::array identifying{"name",  "path",   "kind",       "type",       "diagram",
                                                "step",  "groups", "case_names", "file",       "files",
                                                "probe", "sha256", "suite_path", "suite_hash", "program_version"};
        constexpr bool isText = std::is_convertible_v<Member, QStringList> || std::is_same_v<Member, QString>;
        if (!isText || std::ranges::find(identifying, name) == identifying.end())
            mask(member);
    }

    void mask(QString &text) { text = withoutSecrets(text); }
    void mask(Value &value) { value = withoutSecrets(value); }
    void mask(QByteArray & /*textOfFile*/) {}

    /// Their names are the suite's, and reports look them up.
    void mask(Settings &settings)
    {
        Settings clean;
        for (const auto &[name, value] : std::as_const(settings))
            clean.append(name, withoutSecrets(value));
        settings = clean;
    }

    /// An echo that the device wraps is spread over several entries.
    void mask(QList<TrafficEntry> &traffic)
    {
        std::map<std::pair<QString, bool>, QList<QString *>> streams;
        for (TrafficEntry &entry : traffic)
            streams[{entry.device, entry.isSent}].append(&entry.text);
        for (const auto &stream : streams) {
            QStringList pieces;
            for (const QString *text : stream.second)
                pieces.append(*text);
            pieces = withoutSecretsAcross(pieces);
            for (QString *text : stream.second)
                *text = pieces.takeFirst();
        }
    }

    void mask(Series &series)
    {
        bool hasSecret = false;
        if (m_includesSamples)
            series.forEach([&](const Sample &sample) {
                hasSecret = hasSecret || (sample.value.hasCell() && withoutSecrets(sample.value) != sample.value);
            });
        if (!hasSecret)
            return;
        Series clean;
        series.forEach([&](const Sample &sample) { clean.append(sample.time, withoutSecrets(sample.value)); });
        clean.seal();
        series = clean;
    }

    template <class Part> void mask(Part &part)
    {
        if constexpr (requires { saved::fields(part, *this); }) {
            saved::fields(part, *this);
        } else if constexpr (std::ranges::range<Part>) {
            for (auto &each : part)
                mask(each);
        } else if constexpr (requires { part.has_value(); }) {
            if (part)
                mask(*part);
        }
    }

private:
    bool m_includesSamples;
};

template <class Result> Result maskedWhole(Result result)
{
    if (hasSecrets())
        Masker().mask(result);
    return result;
}

} // namespace

CaseResult masked(CaseResult result)
{
    return maskedWhole(std::move(result));
}

RunInfo masked(RunInfo info)
{
    return maskedWhole(std::move(info));
}

LogEntry masked(LogEntry entry)
{
    return maskedWhole(std::move(entry));
}

Progress masked(Progress progress)
{
    if (!hasSecrets())
        return progress;
    Masker masker(false);
    masker.mask(progress.probes);
    masker.mask(progress.traffic);
    for (StepState &step : progress.steps) {
        masker.mask(step.lastValues);
        masker.mask(step.queued);
    }
    return progress;
}

Lesson masked(Lesson lesson)
{
    const auto isTainted = [&](const QString &key) { return withoutSecrets(lesson.after[key]) != lesson.after[key]; };
    if (std::ranges::any_of(lesson.parameters, isTainted)) {
        lesson.failure = "what it saw holds a secret from the environment, which is never stored";
        lesson.after = lesson.before;
        lesson.parameters.clear();
    }
    Masker masker;
    masker.mask(lesson.failure);
    masker.mask(lesson.remarks);
    return lesson;
}

} // namespace pinwatch
