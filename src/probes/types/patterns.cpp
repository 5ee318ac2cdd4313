// Text against a pattern. All five syntaxes become one regular expression.

#include "probes/types/families.h"

#include <QRegularExpression>

namespace pinwatch::probes {
namespace {

QString setAsRegex(QString members)
{
    static const QRegularExpression special(R"(\\(.)|([\[\]^]))", QRegularExpression::DotMatchesEverythingOption);
    const bool isNegated = members.startsWith('!') || members.startsWith('^');
    members.remove(0, isNegated ? 1 : 0);
    QString regex = isNegated ? "[^" : "[";
    qsizetype done = 0;
    for (const QRegularExpressionMatch &each : special.globalMatch(members)) {
        regex += members.mid(done, each.capturedStart() - done) +
                 QRegularExpression::escape(each.captured(1) + each.captured(2));
        done = each.capturedEnd();
    }
    return regex + members.mid(done) + ']';
}

/// Qt's own conversion is for paths: its wildcards stop at a slash.
QString globAsRegex(const QString &glob)
{
    static const QRegularExpression token(R"(\\(.)|\[([!^]?+\]?+(?:\\.|[^\]\\])*+)\]|.)",
                                          QRegularExpression::DotMatchesEverythingOption);
    QStringList betweenStars{QString()};
    for (const QRegularExpressionMatch &each : token.globalMatch(glob)) {
        if (each.captured() == "*")
            betweenStars.append(QString());
        else if (each.captured() == "?")
            betweenStars.last() += '.';
        else if (each.capturedLength(2) > 0)
            betweenStars.last() += setAsRegex(each.captured(2));
        else
            betweenStars.last() += QRegularExpression::escape(each.captured(each.capturedLength(1) > 0 ? 1 : 0));
    }
    QString regex = "(?s)" + betweenStars.takeFirst();
    // The first place where a middle part fits is as good as any, so there is no need to backtrack.
    while (!betweenStars.isEmpty()) {
        const QString part = betweenStars.takeFirst();
        regex += betweenStars.isEmpty() ? ".*" + part : "(?>.*?" + part + ')';
    }
    return regex;
}

QRegularExpression regexOf(const Settings &parameters,
                           QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption)
{
    const QString &pattern = parameters["pattern"].text();
    const QString &syntax = parameters["syntax"].text();
    QString regex = QRegularExpression::escape(pattern);
    if (syntax == "starts-with")
        regex = "\\A" + regex;
    else if (syntax == "ends-with")
        regex += "\\z";
    else if (syntax != "contains")
        regex = QRegularExpression::anchoredPattern(syntax == "regex" ? pattern : globAsRegex(pattern));
    options.setFlag(QRegularExpression::CaseInsensitiveOption, parameters["ignore-case"].isTrue());
    return QRegularExpression(regex, options);
}

/// Whether `.` takes a line break, and whether \w and \b know letters beyond ASCII, differs from tool to tool. A text
/// is forbidden if it matches in any of these readings.
QList<QRegularExpression> forbiddenReadingsOf(const Settings &parameters)
{
    if (parameters["syntax"].text() != "regex")
        return {regexOf(parameters)};
    const auto anyLetter = QRegularExpression::UseUnicodePropertiesOption;
    const auto anyLine = QRegularExpression::DotMatchesEverythingOption;
    return {regexOf(parameters, anyLetter | anyLine), regexOf(parameters, anyLetter), regexOf(parameters, anyLine),
            regexOf(parameters, {})};
}

QString patternConflict(const Settings &parameters)
{
    // Also by itself: the group that anchors it would hide the mistake in "a)(b".
    const QRegularExpression alone(parameters["syntax"].text() == "regex" ? parameters["pattern"].text() : QString());
    const QRegularExpression regex = alone.isValid() ? regexOf(parameters) : alone;
    return regex.isValid() ? QString() : fill(Tr::tr("the pattern is not valid: %1"), regex.errorString());
}

const QString &textIn(const Value &value)
{
    if (!value.isText())
        throw Error("%1 is not text", briefText(value));
    return value.text();
}

class PatternCheck : public Cloning<PatternCheck, Check> {
public:
    explicit PatternCheck(bool wantsMatch) : m_wantsMatch(wantsMatch) {}

    void configure(const Settings &parameters, const Settings &) override
    {
        m_readings = m_wantsMatch ? QList{regexOf(parameters)} : forbiddenReadingsOf(parameters);
        m_expectation = fill("expected text that %1 %2 (%3)", m_wantsMatch ? "matches" : "does not match",
                             briefText(parameters["pattern"]), parameters["syntax"].text());
    }

    void see(const Sample &sample, Findings &findings) override
    {
        const QString &text = textIn(sample.value);
        const auto matches = [&](const QRegularExpression &regex) {
            const QRegularExpressionMatch match = regex.match(text);
            // A search that gave up is not a search that found nothing.
            if (!match.isValid())
                throw Error("matching %1 takes too many steps", briefText(sample.value));
            return match.hasMatch();
        };
        // The readings agree on printable ASCII.
        const auto isPlain = [](QChar each) { return each >= u' ' && each <= u'~'; };
        const bool isMatch = m_readings.size() == 1 || std::ranges::all_of(text, isPlain)
                                 ? matches(m_readings.constFirst())
                                 : std::ranges::any_of(std::as_const(m_readings), matches);
        if (isMatch != m_wantsMatch)
            findings.violate([&] { return fill("%1, got %2", m_expectation, briefText(sample.value)); });
    }

private:
    bool m_wantsMatch;
    QList<QRegularExpression> m_readings;
    QString m_expectation;
};

/// What some texts have in common at their start and their end, in code points.
class CommonEnds {
public:
    void add(const QString &text) { add(text, text, true); }

    /// Adds whatever a glob of the form `start*end` or `text` matches; false for a glob of another form.
    bool addGlob(const QString &glob)
    {
        static const QRegularExpression form(R"(\A((?:\\.|[^*?\[\\])*+)(?:(\*)((?:\\.|[^*?\[\\])*+))?\z)",
                                             QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression escape(R"(\\(.))", QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpressionMatch parts = form.match(glob);
        const QString start = parts.captured(1).replace(escape, "\\1");
        if (parts.capturedLength(2) > 0)
            add(start, parts.captured(3).replace(escape, "\\1"), false);
        else if (parts.hasMatch())
            add(start);
        return parts.hasMatch();
    }

    QString start() const { return QString::fromStdU32String(m_start); }
    QString end() const { return QString::fromStdU32String(m_end); }

    /// The start, `anything` and the end; or the one text that there was.
    QString joined(QString (*escape)(const QString &), const QString &anything) const
    {
        if (m_isOneText)
            return escape(start());
        // In the shortest text, the start and the end must not overlap.
        const std::size_t kept = std::min(m_end.size(), m_shortest - m_start.size());
        return escape(start()) + anything + escape(QString::fromStdU32String(m_end.substr(m_end.size() - kept)));
    }

private:
    void add(const QString &startText, const QString &endText, bool isWhole)
    {
        const std::u32string start = startText.toStdU32String();
        const std::u32string end = endText.toStdU32String();
        if (m_shortest == SIZE_MAX) {
            m_start = start;
            m_end = end;
        }
        m_isOneText = m_isOneText && isWhole && start == m_start;
        m_shortest = std::min(m_shortest, isWhole ? start.size() : start.size() + end.size());
        m_start.erase(std::ranges::mismatch(m_start, start).in1, m_start.end());
        m_end.erase(m_end.begin(), std::mismatch(m_end.rbegin(), m_end.rend(), end.rbegin(), end.rend()).first.base());
    }

    std::u32string m_start;
    std::u32string m_end;
    std::size_t m_shortest = SIZE_MAX;
    bool m_isOneText = true;
};

QString escapeGlob(const QString &text)
{
    static const QRegularExpression special(R"(([*?\[\\]))");
    return QString(text).replace(special, R"(\\1)");
}

class PatternLearner : public Cloning<PatternLearner, Learner> {
public:
    void configure(const Settings &given) override { m_syntax = given["syntax"].text(); }
    void see(const Sample &sample) override { m_ends.add(textIn(sample.value)); }

    Proposal propose(const Room &) const override
    {
        const QString learned = pattern();
        const bool matchesAll = m_ends.start().isEmpty() && m_ends.end().isEmpty() && !learned.isEmpty();
        return {{{"pattern", learned}},
                matchesAll ? Tr::tr("The texts share neither a start nor an end, so this pattern passes any text.")
                           : QString()};
    }

    Settings widen(const Settings &old, const Settings &) const override
    {
        CommonEnds both = m_ends;
        if (m_syntax != "glob" || !both.addGlob(old["pattern"].text()))
            return old;
        return {{"pattern", both.joined(escapeGlob, "*")}};
    }

private:
    QString pattern() const
    {
        if (m_syntax == "glob")
            return m_ends.joined(escapeGlob, "*");
        if (m_syntax == "regex")
            return m_ends.joined(QRegularExpression::escape, "(?s:.*)");
        const bool takesStart =
            m_syntax == "starts-with" || (m_syntax == "contains" && m_ends.start().size() >= m_ends.end().size());
        QString common = takesStart ? m_ends.start() : m_ends.end();
        if (common.isEmpty())
            throw Error("the texts have nothing in common there");
        return common;
    }

    QString m_syntax;
    CommonEnds m_ends;
};

} // namespace

void addPatternTypes(Catalog &catalog)
{
    const Parameter pattern =
        requiredKey("pattern", Type::Pattern, Tr::tr("Pattern"),
                    Tr::tr("In a glob, * is any text, ? one character, [a-z] a set, and \\ escapes."));
    Parameter syntax =
        choice("syntax", Tr::tr("Syntax"), Tr::tr("A glob or a regular expression must cover the whole text."),
               {"glob", "regex", "contains", "starts-with", "ends-with"});
    const Parameter ignoreCase{.name = "ignore-case",
                               .type = Type::Boolean,
                               .title = Tr::tr("Ignore case"),
                               .help = Tr::tr("Capital and small letters count as the same."),
                               .fallback = false};
    catalog.add(describe(ProbeKind::SingleValue,
                         {.name = "matches",
                          .title = Tr::tr("Matches a pattern"),
                          .help = Tr::tr("Each text matches the pattern."),
                          .parameters = {learnable(pattern), syntax, ignoreCase},
                          .conflict = patternConflict},
                         "~ {pattern}"),
                ProbeMaker{std::make_shared<PatternCheck>(true), std::make_shared<PatternLearner>()});
    // A pattern read in the wrong syntax matches nothing, which here would pass everything.
    syntax.fallback = {};
    syntax.required = true;
    catalog.add(describe(ProbeKind::SingleValue,
                         {.name = "not-matches",
                          .title = Tr::tr("Does not match a pattern"),
                          .help = Tr::tr("No text matches the pattern."),
                          .parameters = {pattern, syntax, ignoreCase},
                          .conflict = patternConflict},
                         "≁ {pattern}"),
                ProbeMaker{std::make_shared<PatternCheck>(false)});
}

} // namespace pinwatch::probes
