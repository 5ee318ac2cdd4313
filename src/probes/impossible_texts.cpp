#include "probes/impossible_texts.h"

#include "core/value_text.h"
#include "probes/check.h"
#include "smalltalk/compared_texts.h"

namespace pinwatch {
namespace {

QString whatItHas(const QStringList &texts)
{
    constexpr qsizetype mostNamed = 8;
    if (texts.isEmpty())
        return "; it has only numbers, as with the option \"raw\"";
    return fill("; it has \"%1\"%2", texts.mid(0, mostNamed).join("\", \""),
                texts.size() > mostNamed ? fill(" and %1 more", texts.size() - mostNamed) : QString());
}

QString adviceOnText(const QString &text, const QStringList &texts)
{
    const QString closest = suggestion(text, texts);
    return closest.isEmpty() ? whatItHas(texts) : closest;
}

/// The check itself is asked, as it alone knows in how many ways it reads its pattern.
QString impossiblePattern(const ProbeResult &probe, const TabledSignal &signal, const Catalog &catalog)
{
    const std::unique_ptr<Check> check = catalog.maker<ProbeMaker>(Family::Probe, probe.type)->check->clone();
    Findings findings;
    try {
        check->configure(probe.parameters, {});
        for (const QString &text : *signal.texts)
            check->see({0, text}, findings);
    } catch (const Error &error) {
        return error.message();
    }
    if (findings.violationCount > 0)
        return {};
    const QString &pattern = probe.parameters["pattern"].text();
    return fill("\"%1\" has no text that matches \"%2\"%3", signal.name, pattern, adviceOnText(pattern, *signal.texts));
}

} // namespace

QString impossibleTextAmong(const Value &compared, const TabledSignal &signal)
{
    for (const Value &each : compared.isArray() ? compared.array() : Array{compared}) {
        if (signal.texts && each.isText() && !signal.texts->contains(each.text()))
            return fill("\"%1\" has no text \"%2\"%3", signal.name, each.text(),
                        adviceOnText(each.text(), *signal.texts));
    }
    return {};
}

QString impossibleTextInCode(const QString &code, const smalltalk::Names &names,
                             const QHash<QString, TabledSignal> &signals)
{
    if (std::ranges::none_of(signals, [](const TabledSignal &each) { return each.texts.has_value(); }))
        return {};
    for (const auto &[slot, text] : smalltalk::comparedTexts(code, names)) {
        if (QString problem = impossibleTextAmong(text, signals.value(slot)); !problem.isEmpty())
            return problem;
    }
    return {};
}

QString impossibleTextOfProbe(const ProbeResult &probe, const TabledSignal &signal, const Settings &variables,
                              const Catalog &catalog)
{
    if (!signal.texts)
        return {};
    if (probe.type == u"not-equal" || probe.type == u"none-of")
        return impossibleTextAmong(probe.parameters[probe.type == u"none-of" ? "values" : "value"], signal);
    if (probe.type == u"not-matches")
        return impossiblePattern(probe, signal, catalog);
    if (probe.type != u"expression" && probe.type != u"sequence-expression")
        return {};
    const Parameter &code = *findParameter(catalog.find<ProbeDescription>(probe.type)->parameters, "code");
    return impossibleTextInCode(probe.parameters["code"].text(), {.slots = code.codeNames, .constants = variables},
                                {{"value", signal}, {"values", signal}});
}

} // namespace pinwatch
