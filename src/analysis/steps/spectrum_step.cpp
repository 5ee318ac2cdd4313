#include "analysis/steps/excerpts.h"
#include "analysis/steps/kinds.h"
#include "core/units.h"
#include "measures/mask.h"

namespace pinwatch::analysis {
namespace {

using measures::inWords;
using measures::Mask;

class SpectrumStep : public Judge {
public:
    explicit SpectrumStep(Step &step) : Judge(step), m_excerpts(step) {}

    Outcome evaluate(const Range &range) override
    {
        // Only now: a missing signal has no unit, and its own verdict.
        if (!m_mask && m_step.settings.contains("mask"))
            m_mask = Mask::from(m_step.settings["mask"], differenceUnit(m_excerpts.signal().curve.unit));
        try {
            const measures::Excerpt excerpt = m_excerpts.in(range);
            const measures::SpectrumAnalyser analyser(excerpt);
            const measures::Spectrum spectrum = analyser.spectrum(measures::Window::FlatTop, segmentFor(analyser));
            m_excerpts.note(spectrum.note);
            if (m_mask)
                return check(analyser, spectrum, *m_mask, range);
            if (!m_step.result.figure)
                keepFigure(spectrum, range);
            return {};
        } catch (const measures::Unmeasurable &cause) {
            return {Verdict::Inconclusive, cause.message()};
        }
    }

private:
    /// A sine reads true from this line on.
    static constexpr double firstTrueLine = 5;

    qint64 segmentFor(const measures::SpectrumAnalyser &analyser) const
    {
        if (const Value &resolution = m_step.settings["resolution"]; resolution.isNumber())
            return analyser.segmentFor(resolution.toDouble());
        const double lowest = m_mask ? m_mask->frequencies().from : HUGE_VAL;
        const bool isFineEnough =
            lowest > 0 && analyser.segmentFor(lowest / firstTrueLine) <= measures::SpectrumAnalyser::usualSegment;
        return isFineEnough ? measures::SpectrumAnalyser::usualSegment : measures::SpectrumAnalyser::longestSegment;
    }

    static QString describe(const Mask::Contact &contact, const QString &unit)
    {
        return fill("above the mask at %1: %2, allowed %3", inWords(contact.frequency, "Hz"),
                    inWords(contact.amplitude, unit), inWords(contact.limit, unit));
    }

    static QString doubtAbout(const measures::SpectrumAnalyser &analyser, const measures::Spectrum &spectrum,
                              const Mask &mask)
    {
        if (QString shortfall = spectrum.shortfallFor("mask", mask.frequencies(), 1); !shortfall.isEmpty())
            return shortfall;
        if (mask.frequencies().to < firstTrueLine * spectrum.spacing)
            return fill("too few periods: the mask ends below %1, where the lines begin to read true",
                        inWords(firstTrueLine * spectrum.spacing, "Hz"));
        if (!spectrum.doubt.isEmpty())
            return spectrum.doubt;
        if (const std::optional<Mask::Contact> near = mask.compare(spectrum.atMost()).worst; near && near->isAbove())
            return fill("too near the mask to tell: %1, it may be up to %2 at %3, allowed %4",
                        spectrum.note.isEmpty() ? "at the end of the spectrum" : "with uneven samples",
                        inWords(near->amplitude, spectrum.unit), inWords(near->frequency, "Hz"),
                        inWords(near->limit, spectrum.unit));
        for (const measures::Spectrum &ends : analyser.fadedOut(measures::Window::FlatTop, spectrum)) {
            if (!mask.compare(ends).peaksAbove.isEmpty())
                return analyser.doubtAboutEnds();
        }
        if (mask.frequencies().from == 0 && std::sqrt(2 * analyser.powerBelow(spectrum)) > mask.limitAt(0))
            return analyser.doubtAboutDrift(spectrum);
        return {};
    }

    Outcome check(const measures::SpectrumAnalyser &analyser, const measures::Spectrum &spectrum, const Mask &mask,
                  const Range &range)
    {
        const Mask::Comparison found = mask.compare(spectrum);
        if (found.worst ? found.worst->share() > m_worstShare : !m_step.result.figure) {
            keepFigure(spectrum, range, found.peaksAbove);
            if (found.worst)
                keepWorst(*found.worst, spectrum.unit);
        }
        if (found.worst && found.worst->isAbove()) {
            const QString text = describe(*found.worst, spectrum.unit);
            m_step.noteViolation({.time = range.from.time, .value = found.worst->amplitude, .message = text});
            return {Verdict::Failed, text};
        }
        if (const QString doubt = doubtAbout(analyser, spectrum, mask); !doubt.isEmpty() || !found.worst)
            return {Verdict::Inconclusive, doubt.isEmpty() ? QStringLiteral("the mask covers no line") : doubt};
        return {Verdict::Success, QStringLiteral("below the mask")};
    }

    void keepWorst(const Mask::Contact &worst, const QString &unit)
    {
        m_worstShare = worst.share();
        m_step.result.measurement = Measurement{.value = worst.amplitude,
                                                .high = worst.limit,
                                                .unit = unit,
                                                .quantity = fill("at %1:", inWords(worst.frequency, "Hz"))};
    }

    void keepFigure(const measures::Spectrum &spectrum, const Range &range, const QList<Mask::Contact> &peaks = {})
    {
        if (!m_excerpts.keepsFigures())
            return;
        Figure &figure = m_step.result.figure.emplace(spectrum.figure(m_excerpts.signal().curve.name));
        if (m_step.isInTrigger)
            figure.title = fill("%1 (%2 to %3 s)", figure.title, range.precision.tidy(range.from.time),
                                range.precision.tidy(range.to.time));
        if (m_mask)
            figure.band = m_mask->band();
        for (const Mask::Contact &peak : peaks)
            figure.marks.append({peak.frequency, peak.amplitude, describe(peak, spectrum.unit)});
    }

    Excerpts m_excerpts;
    std::optional<Mask> m_mask;
    double m_worstShare = -1;
};

QString spectrumConflict(const Settings &settings)
{
    try {
        if (settings.contains("mask"))
            Mask::from(settings["mask"], std::nullopt);
        return {};
    } catch (const Error &error) {
        return error.message();
    }
}

QString spectrumSentence(const Wording &words)
{
    if (!words.settings.contains("mask"))
        return fill(Tr::tr("Plot the spectrum of %1"), words["signal"]);
    const QString sentence = fill(Tr::tr("The spectrum of %1 stays below its mask"), words["signal"]);
    try {
        const measures::Period masked = Mask::from(words.settings["mask"], std::nullopt).frequencies();
        return sentence + fill(Tr::tr(" from %1 to %2 Hz"), masked.from, masked.to);
    } catch (const Error &) {
        return sentence;
    }
}

} // namespace

void addSpectrum(Catalog &catalog)
{
    const Parameters parameters{
        requiredKey("signal", Type::Text, Tr::tr("Spectrum of"), Tr::tr("The signal. Its mean is left out.")),
        {.name = "mask",
         .type = Type::List,
         .title = Tr::tr("Stays below"),
         .help = Tr::tr("Points [Hz, amplitude], joined by straight lines. Frequencies outside them are not checked.")},
        {.name = "resolution",
         .type = Type::Number,
         .title = Tr::tr("Resolution"),
         .help =
             Tr::tr("The distance between the lines. Set it if the mask is about noise, which reads higher on wider "
                    "lines."),
         .unit = "Hz",
         .advanced = true,
         .minimum = 1e-12}};
    TraceStepKind kind{{{.name = "spectrum",
                         .title = Tr::tr("Spectrum"),
                         .category = Tr::tr("Checks"),
                         .help = Tr::tr("Plots the amplitude at each frequency, and checks it against a mask."),
                         .parameters = parameters,
                         .conflict = spectrumConflict}}};
    kind.icon = "trace-spectrum";
    kind.sentence = spectrumSentence;
    kind.defaultName = [](const Settings &settings) {
        return settings["signal"].isText() ? settings["signal"].text() + " spectrum" : QString();
    };
    catalog.add(kind, judgeMaker<SpectrumStep>());
}

} // namespace pinwatch::analysis
