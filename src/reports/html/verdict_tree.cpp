#include "reports/html/verdict_tree.h"

#include "core/text.h"
#include "presentation/sentences.h"
#include "reports/html/case_details.h"
#include "results/warnings.h"

#include <QHash>

#include <span>

namespace pinwatch::html {
namespace {

struct Node {
    QString name;
    const CaseResult *result = nullptr; ///< Null for a group
    Verdict verdict = Verdict::None;
    qsizetype caseCount = 0;
    std::vector<Node> children;
    QHash<QString, std::size_t> groups;

    void add(const CaseResult &added, qsizetype depth)
    {
        verdict = std::max(verdict, added.verdict);
        ++caseCount;
        if (depth == added.groups.size())
            return children.push_back({added.name, &added, added.verdict, 1});
        const QString &group = added.groups[depth];
        if (!groups.contains(group)) {
            groups.insert(group, children.size());
            children.push_back({group});
        }
        children[groups[group]].add(added, depth + 1);
    }
};

QString anchorOf(const CaseResult &result)
{
    return fill("case-%1", result.index + 1);
}

/// A browser lays out only what is unfolded, and paper has no folds, so each gets a bounded share of a long run.
class TreeWriter {
public:
    TreeWriter(ReportWriter &out, const RunResult &run)
        : m_out(out), m_run(run), m_isBrief(out.isPaper() && run.cases.size() > mostInFullOnPaper)
    {}

    void write()
    {
        Node root;
        for (const CaseResult &result : m_run.cases)
            root.add(result, m_out.isPaper() ? result.groups.size() : 0); // On paper, a name tells its groups
        writeChildren(root);
        if (m_written > 0 && !m_listed.isEmpty())
            m_out.heading("The other cases");
        m_out.table({}, {{"Verdict", 14}, {"Case", 19}, {"Finding or input"}}, m_listed);
    }

private:
    static constexpr qsizetype mostUnfolded = 25;
    static constexpr qsizetype mostOnPaper = 200;
    static constexpr qsizetype mostInFullOnPaper = 3;
    static constexpr qsizetype plotsInBrief = 20; ///< Shared by the cases that did not pass; each has at least one
    static constexpr std::size_t siblingsPerFold = 200;

    bool deservesUnfolding(const Node &node) const
    {
        return m_run.cases.size() <= mostUnfolded || (node.verdict > Verdict::Success && m_written < mostUnfolded);
    }

    qsizetype notPassedCount() const
    {
        return std::ranges::count_if(m_run.cases,
                                     [](const CaseResult &each) { return each.verdict > Verdict::Success; });
    }

    void writeChildren(Node &group)
    {
        std::vector<Node> &children = group.children;
        std::ranges::stable_sort(children, std::greater(), &Node::verdict);
        for (std::size_t first = 0; first < children.size(); first += siblingsPerFold) {
            const auto part = std::span(children).subspan(first, std::min(siblingsPerFold, children.size() - first));
            const bool isFolded = first > 0 && !m_out.isPaper();
            if (isFolded)
                m_out.beginSection({part.front().verdict, fill("%1 more", part.size()),
                                    fill("%1 to %2", part.front().name, part.back().name)},
                                   false);
            for (Node &child : part)
                child.result ? writeCase(child) : writeGroup(child);
            if (isFolded)
                m_out.endSection();
        }
    }

    void writeGroup(Node &group)
    {
        const QString count = fill(group.caseCount == 1 ? "%1 case" : "%1 cases", group.caseCount);
        m_out.beginSection({.verdict = group.verdict, .title = group.name, .aside = count}, deservesUnfolding(group));
        writeChildren(group);
        m_out.endSection();
    }

    void writeCase(const Node &node)
    {
        const CaseResult &result = *node.result;
        const QList<RunWarning> warnings = warningsOf(result);
        const QString gist =
            findingsOf(result).value(0, warnings.isEmpty() ? QString() : "Warning: " + warnings.first().sentence());
        if (m_isBrief && (m_written >= mostOnPaper || result.verdict <= Verdict::Success))
            return m_listed.append(
                {badge(result.verdict), fullName(result), lines({gist, sourceText(result.sources.value(0))})});
        m_out.beginSection({result.verdict, m_out.isPaper() ? fullName(result) : result.name, gist,
                            durationText(result.seconds), anchorOf(result)},
                           deservesUnfolding(node));
        if (m_isBrief)
            addCaseInBrief(m_out, result, std::max<qsizetype>(1, plotsInBrief / notPassedCount()));
        else
            addCaseDetails(m_out, result, m_run.info);
        m_out.endSection();
        ++m_written;
    }

    ReportWriter &m_out;
    const RunResult &m_run;
    bool m_isBrief;
    qsizetype m_written = 0;
    QList<Row> m_listed;
};

} // namespace

void addVerdictTree(ReportWriter &out, const RunResult &run)
{
    TreeWriter(out, run).write();
}

Html linkTo(const CaseResult &result, const ReportWriter &out)
{
    return out.isPaper() ? fullName(result) : Html::of("<a href=\"#%1\">%2</a>", anchorOf(result), fullName(result));
}

} // namespace pinwatch::html
