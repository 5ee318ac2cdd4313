#include "blocks/text_search.h"

#include "blocks/families.h"

namespace pinwatch::blocks {

TextSearch::TextSearch(const QString &pattern, Extent extent)
    : m_pattern(pattern),
      // PCRE cannot be interrupted, so it gets an allowance; and its compiled code runs out of stack on long texts.
      m_expression("(*NO_JIT)(*LIMIT_HEAP=131072)(*LIMIT_MATCH=10000000)" +
                       (extent == Extent::WholeText ? QRegularExpression::anchoredPattern(pattern) : pattern),
                   QRegularExpression::UseUnicodePropertiesOption)
{
    if (const QString conflict = patternConflict({{"pattern", pattern}}); !conflict.isEmpty())
        throw Error(conflict);
}

QRegularExpressionMatch TextSearch::match(const QString &text) const
{
    QRegularExpressionMatch found = m_expression.match(text);
    if (!found.isValid())
        throw Error("the regular expression %1 takes too many steps on %2", briefText(m_pattern), briefText(text));
    return found;
}

QString patternConflict(const Settings &settings)
{
    const QRegularExpression expression(settings["pattern"].text());
    return expression.isValid() ? QString()
                                : fill(Tr::tr("%1 is not a regular expression: %2"), briefText(settings["pattern"]),
                                       expression.errorString());
}

namespace {

class MatchText : public Block {
public:
    explicit MatchText(const BlockSetup &setup)
        : m_pattern(setup.settings["pattern"].text()), m_search(m_pattern), m_step(setup.step), m_host(setup.host)
    {}

    void fire(Firing &firing) override
    {
        const QString &text = firing.input(0).text();
        const bool isFound = m_search.match(text).hasMatch();
        if (!isFound && !m_hasWarned && text.contains('\n'))
            warnIfLineBreaksHideIt(text);
        firing.write(0, isFound);
    }

    bool startAfresh() override { return !m_hasWarned; }

private:
    /// Either answer may be the one that passes, so it is not changed. A pattern that sets the options is left alone.
    void warnIfLineBreaksHideIt(const QString &text)
    {
        static const QRegularExpression setsOptions(R"(\A\(\*|\(\?[a-zA-Z-]*[ms])");
        if (m_pattern.contains(setsOptions))
            return;
        if (!m_acrossLines)
            m_acrossLines.emplace("(?ms)" + m_pattern);
        m_hasWarned = m_acrossLines->match(text).hasMatch();
        if (m_hasWarned)
            m_host.log({m_host.clock().now(), m_step,
                        fill("only line breaks keep %1 from being found in %2; start the pattern with (?ms) to see "
                             "past them, or with (?-ms) if this is meant",
                             briefText(m_pattern), briefText(text)),
                        true});
    }

    QString m_pattern;
    TextSearch m_search;
    std::optional<TextSearch> m_acrossLines;
    QString m_step;
    BlockHost &m_host;
    bool m_hasWarned = false;
};

std::unique_ptr<Block> makeCapture(const BlockSetup &setup)
{
    const Value pattern = setup.settings["pattern"];
    const TextSearch search(pattern.text());
    const bool maySkip = skipsMissing(setup.settings);
    return makerOf([pattern, search, maySkip, pins = setup.signature.outputs](Firing &firing) {
        const QRegularExpressionMatch match = search.match(firing.input(0).text());
        if (!match.hasMatch() && maySkip)
            return;
        if (!match.hasMatch())
            throw Error("%1 is not found in %2", briefText(pattern), briefText(firing.input(0)));
        // A group that took no part is nil, which keeps the pins in step and is not mistaken for empty text.
        const auto captured = [&](const auto &group) {
            return match.hasCaptured(group) ? Value(match.captured(group)) : Value();
        };
        firing.write(0, captured(std::min(1, match.regularExpression().captureCount())));
        for (int pin = 1; pin < pins.size(); ++pin)
            firing.write(pin, captured(pins.at(pin).name));
    })(setup);
}

QStringList groupNames(const Settings &settings)
{
    QStringList names = QRegularExpression(settings["pattern"].text()).namedCaptureGroups();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QString captureConflict(const Settings &settings)
{
    return groupNames(settings).contains("out") ? Tr::tr("a group cannot be called \"out\"")
                                                : patternConflict(settings);
}

void addGroupPins(Signature &signature, const Settings &settings, const QStringList &)
{
    for (const QString &name : groupNames(settings))
        signature.outputs.append({name, Tr::tr("What the group of this name has matched."), Type::Text});
}

} // namespace

void addPatternBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Text")};
    const Parameter text = mainInput(Type::Text, Tr::tr("The text."));
    const Parameter pattern = requiredKey(
        "pattern", Type::Pattern, Tr::tr("Pattern"),
        Tr::tr("A Perl-compatible regular expression. It may match anywhere, unless ^ and $ tie it to the ends."));
    section.add({{.name = "text.match",
                  .title = Tr::tr("Match"),
                  .help = Tr::tr("Writes whether a regular expression is found in a text."),
                  .parameters = {text, pattern},
                  .conflict = patternConflict},
                 {{"out", Tr::tr("True or false."), Type::Boolean}}},
                makerOf<MatchText>());
    section.add({{.name = "text.capture",
                  .title = Tr::tr("Capture"),
                  .help = Tr::tr("Picks parts out of a text by the first match of a regular expression. Each "
                                 "group written as (?<name>...) becomes an output pin."),
                  .parameters = {text, pattern, ifMissingParameter()},
                  .conflict = captureConflict},
                 {{"out", Tr::tr("The first group, or the whole match if there is no group."), Type::Text}},
                 Effect::None,
                 addGroupPins},
                makeCapture);
}

} // namespace pinwatch::blocks
