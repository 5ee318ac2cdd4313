#include "analysis/steps/kinds.h"

namespace pinwatch::analysis {
namespace {

class Plot : public Judge {
public:
    explicit Plot(Step &step) : Judge(step)
    {
        for (const QString &name : step.settings["signals"].texts())
            m_cursors.emplace_back(step.signal(name));
    }

    Outcome evaluate(const Range &range) override
    {
        if (++m_rangeCount > mostFigures)
            return {};
        Figure figure{.title = m_step.result.name};
        if (m_step.written.settings["name"].isNil())
            figure.title = m_step.result.signals.join(", ");
        for (SignalCursor &cursor : m_cursors)
            figure.curves.append(m_step.isInTrigger ? partOf(cursor, range) : cursor.signal().curve);
        if (m_step.isInTrigger) {
            figure.title = fill("%1 (%2 to %3 s)", figure.title, range.precision.tidy(range.from.time),
                                range.precision.tidy(range.to.time));
            figure.shades = {{range.from.time, range.to.time}};
        }
        m_session.result.figures.append(figure);
        return {};
    }

    void finish() override
    {
        if (m_rangeCount > mostFigures)
            m_session.log(m_step.result.name,
                          fill("only the first %1 of %2 ranges are plotted", mostFigures, m_rangeCount), false);
    }

private:
    static constexpr qint64 mostFigures = 20;

    Curve partOf(SignalCursor &cursor, const Range &range)
    {
        Curve part{cursor.signal().curve.name, cursor.signal().curve.unit};
        cursor.seek(range, m_session.checkpoint());
        if (cursor.hasPassedAny() && range.precision.isBefore(range.from, cursor.next()))
            part.samples.append(range.from.time, cursor.lastPassed().value);
        while (range.reaches(cursor.next())) {
            const double time = cursor.next().time;
            part.samples.append(time, cursor.take());
            m_session.tick();
        }
        return part;
    }

    std::vector<SignalCursor> m_cursors;
    qint64 m_rangeCount = 0;
};

} // namespace

void addPlot(Catalog &catalog)
{
    TraceStepKind kind{
        {{.name = "plot",
          .title = Tr::tr("Plot"),
          .category = Tr::tr("Output"),
          .help = Tr::tr("Puts a figure into the report; in a trigger, one for each range."),
          .parameters = {requiredKey("signals", Type::Texts, Tr::tr("Signals"), Tr::tr("The signals to draw."))}}}};
    kind.icon = "trace-plot";
    kind.sentence = [](const Wording &words) { return fill(Tr::tr("Plot %1"), words["signals"]); };
    catalog.add(kind, judgeMaker<Plot>());
}

} // namespace pinwatch::analysis
