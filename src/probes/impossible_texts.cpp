#include "probes/impossible_texts.h"

#include "core/value_text.h"
#include "probes/check.h"
#include "smalltalk/compared_texts.h"

#include <QRegularExpression>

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

/// How much speaks for a slip, where a check looks for something that cannot come.
struct Suspicion {
    /// Otherwise it is an error only if it looks like a slip, and else a warning.
    bool hidesFaults = false;
    /// What else the check names. A text that is like one of these is no slip for it.
    QStringList beside;
};

/// "SNA" is as near to "ON" as a slip would be, and so is "gear 6" to "gear 5".
bool looksLikeSlipFor(const QString &meant, const QString &text)
{
    static const QRegularExpression noDigit("\\D");
    return meant.trimmed().startsWith(text.trimmed().left(1), Qt::CaseInsensitive) &&
           QString(meant).remove(noDigit) == QString(text).remove(noDigit);
}

TextSlips slipOf(const QString &complaint, const QString &text, const QStringList &texts, const Suspicion &suspicion)
{
    const QString closest = nearestName(text, texts);
    const QString message = complaint + (closest.isEmpty() ? whatItHas(texts) : suggestion(text, texts));
    const bool isSlip = !closest.isEmpty() && !suspicion.beside.contains(closest) && looksLikeSlipFor(closest, text);
    if (suspicion.hidesFaults || texts.isEmpty() || isSlip)
        return {.error = message};
    return {.warnings = {message}};
}

TextSlips slipsInValue(const Value &value, const TabledSignal &signal, const Suspicion &suspicion)
{
    const QStringList &texts = *signal.table.texts;
    if (value.isBoolean() && !texts.isEmpty())
        return slipOf(fill("\"%1\" has texts, and is never %2", signal.name, briefText(value)), briefText(value), texts,
                      suspicion);
    if (!value.isText() || value.text().isEmpty() || texts.contains(value.text()))
        return {};
    return slipOf(fill("\"%1\" has no text \"%2\"", signal.name, value.text()), value.text(), texts, suspicion);
}

TextSlips slipsInNumber(const Value &number, const TabledSignal &signal)
{
    const QString spelling = numberText(number.toDouble());
    const auto named = signal.table.names.constFind(number.toDouble());
    if (named == signal.table.names.cend() && !signal.table.texts->contains(spelling))
        return {};
    return {.error = fill("\"%1\" has the text \"%2\" in place of the number %3", signal.name,
                          named == signal.table.names.cend() ? spelling : *named, spelling)};
}

/// The runs of letters that a regular expression spells out.
QStringList wordsOfRegex(QString regex)
{
    static const QRegularExpression notSpelt(
        R"(\\[pPxNgk]\{[^}]*\}|\\x\w\w|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?P?<\w+>|\(\?[a-zA-Z-]*|\(\*[^)]*\)|\pL(?=[?*{])|\PL)");
    return regex.replace(notSpelt, " ").split(' ', Qt::SkipEmptyParts);
}

/// One alternative that matches would hide a slip in another. It may as well be meant for another table.
TextSlips slipsInAlternatives(const QString &regex, const TabledSignal &signal, bool ignoresCase)
{
    const QStringList &texts = *signal.table.texts;
    const Qt::CaseSensitivity capitals = ignoresCase || regex.contains("(?i") ? Qt::CaseInsensitive : Qt::CaseSensitive;
    // After (?! come the texts that are allowed.
    const QStringList words = regex.contains('|') && !regex.contains("(?!") ? wordsOfRegex(regex) : QStringList();
    Suspicion suspicion;
    for (const QString &word : words)
        suspicion.beside += texts.filter(word, capitals);
    TextSlips slips;
    for (const QString &word : words) {
        if (texts.filter(word, capitals).isEmpty())
            slips.add(slipOf(fill("\"%1\" has no text with \"%2\" in it", signal.name, word), word, texts, suspicion));
    }
    return slips;
}

/// A pattern without words, such as [0-9]+, is about the form of a value, and has nothing to misspell.
TextSlips slipOfUnmatched(const QString &pattern, const QStringList &words, const TabledSignal &signal,
                          const Suspicion &suspicion)
{
    TextSlips slips;
    for (const QString &word : words)
        slips.add(slipOf(fill("\"%1\" has no text that matches \"%2\"", signal.name, pattern), word,
                         *signal.table.texts, suspicion));
    return slips;
}

TextSlips slipsInRegex(const QString &regex, const QString &written, const TabledSignal &signal,
                       const Suspicion &suspicion)
{
    const QRegularExpression search(regex, QRegularExpression::UseUnicodePropertiesOption);
    if (!search.isValid() || regex.contains("(?!"))
        return {};
    if (signal.table.texts->filter(search).isEmpty())
        return slipOfUnmatched(written, wordsOfRegex(regex), signal, suspicion);
    return slipsInAlternatives(regex, signal, false);
}

/// The check itself is asked, as it alone knows in how many ways it reads its pattern.
TextSlips slipsInForbiddenPattern(const ProbeResult &probe, const TabledSignal &signal, const Catalog &catalog)
{
    const std::unique_ptr<Check> check = catalog.maker<ProbeMaker>(Family::Probe, probe.type)->check->clone();
    Findings findings;
    try {
        check->configure(probe.parameters, {});
        for (const QString &text : *signal.table.texts)
            check->see({0, text}, findings);
    } catch (const Error &error) {
        return {.error = error.message()};
    }
    const QString &pattern = probe.parameters["pattern"].text();
    const bool isRegex = probe.parameters["syntax"] == Value("regex");
    if (isRegex && pattern.contains("(?!"))
        return {};
    if (findings.violationCount > 0)
        return isRegex ? slipsInAlternatives(pattern, signal, probe.parameters["ignore-case"].isTrue()) : TextSlips();
    const bool hasSets = isRegex || probe.parameters["syntax"] == Value("glob");
    return slipOfUnmatched(pattern, hasSets ? wordsOfRegex(pattern) : QStringList{pattern}, signal,
                           {.hidesFaults = true});
}

} // namespace

TextSlips slipsInComparison(const Value &compared, const TabledSignal &signal)
{
    return signal.table.texts ? slipsInValue(compared, signal, {}) : TextSlips();
}

TextSlips slipsInSearch(const QString &regex, const TabledSignal &signal)
{
    return signal.table.texts ? slipsInRegex(regex, regex, signal, {}) : TextSlips();
}

TextSlips slipsInCode(const QString &code, const smalltalk::Names &names, const QHash<QString, TabledSignal> &signals,
                      bool mustHold)
{
    using Effect = smalltalk::ComparedText::Effect;
    if (std::ranges::none_of(signals, [](const TabledSignal &each) { return each.table.texts.has_value(); }))
        return {};
    const QList<smalltalk::ComparedText> compared = smalltalk::comparedTexts(code, names);
    QHash<QString, QStringList> textsBySlot;
    for (const smalltalk::ComparedText &each : compared) {
        if (each.value.isText())
            textsBySlot[each.slot].append(each.value.text());
    }
    TextSlips slips;
    for (const auto &[slot, value, regex, effect] : compared) {
        const TabledSignal signal = signals.value(slot);
        if (!signal.table.texts || (mustHold && effect == Effect::MakesTrue))
            continue;
        const Suspicion suspicion{mustHold && effect == Effect::MakesFalse, textsBySlot.value(slot)};
        slips.add(regex.isEmpty() ? slipsInValue(value, signal, suspicion)
                                  : slipsInRegex(regex, value.text(), signal, suspicion));
    }
    return slips;
}

TextSlips slipsOfProbe(const ProbeResult &probe, const TabledSignal &signal, const Settings &variables,
                       const Catalog &catalog)
{
    if (!signal.table.texts)
        return {};
    if (probe.type == u"not-equal" || probe.type == u"none-of") {
        const Value &forbidden = probe.parameters[probe.type == u"none-of" ? "values" : "value"];
        TextSlips slips;
        for (const Value &each : forbidden.isArray() ? forbidden.array() : Array{forbidden})
            slips.add(each.isNumber() ? slipsInNumber(each, signal)
                                      : slipsInValue(each, signal, {.hidesFaults = true}));
        return slips;
    }
    if (probe.type == u"not-matches")
        return slipsInForbiddenPattern(probe, signal, catalog);
    if (probe.type != u"expression" && probe.type != u"sequence-expression")
        return {};
    const Parameter &code = *findParameter(catalog.find<ProbeDescription>(probe.type)->parameters, "code");
    return slipsInCode(probe.parameters["code"].text(), {.slots = code.codeNames, .constants = variables},
                       {{"value", signal}, {"values", signal}}, true);
}

} // namespace pinwatch
