#include "suite/requirements.h"

#include "core/scope.h"
#include "core/tr.h"
#include "recordings/text_table.h"
#include "suite/libraries.h"
#include "suite/trace_steps.h"
#include "suite/walk.h"

#include <QDir>
#include <QHash>

namespace pinwatch {
namespace {

class RequirementFinder {
public:
    SuiteRequirements found;

    void readList(const Settings &settings, const QString &file)
    {
        const QStringList known = parameterNames(requirementListKeys());
        for (const auto &[key, value] : settings) {
            if (!known.contains(key))
                refuseInList(key, fill(Tr::tr("unknown key \"%1\""), key) + suggestion(key, known));
            else if (!value.isText())
                refuseInList(key,
                             fill(Tr::tr("\"%1\" must be text; no list, mapping or variable can stand here"), key));
        }
        if (found.problems.isEmpty() && file.isEmpty())
            refuseInList("file", fill(Tr::tr("\"%1\" is missing"), "file"));
        if (!found.problems.isEmpty())
            return;
        try {
            takeRows(readTextTable(file, {"id", "text"}, settings["encoding"].text(), settings["sheet"].text()));
        } catch (const Error &error) {
            refuseInList("file", error.message());
        }
    }

    void addCover(const Settings &settings, const Cover &cover)
    {
        const QStringList path = cover.path + QStringList{requirementKey};
        const Value &named = settings[requirementKey];
        if (!referencedVariables(named).isEmpty())
            return refuse(path, fill(Tr::tr("no variable can stand for \"%1\""), requirementKey));
        for (const QString &written : named.texts()) {
            const QString id = written.trimmed();
            if (const QString problem = problemOf(id); !problem.isEmpty()) {
                refuse(path, problem);
                continue;
            }
            if (!m_indexOfId.contains(id))
                add({id});
            if (QList<Cover> &covers = found.all[m_indexOfId[id]].covers; !covers.endsWith(cover))
                covers.append(cover);
        }
    }

private:
    void takeRows(const TextTable &table)
    {
        const qsizetype idColumn = table.column("id");
        const qsizetype textColumn = table.column("text");
        QHash<QString, qint64> lineOfId;
        const auto refuseRow = [&](const TextTable::Row &row, const QString &cause) {
            refuseInList("file", table.error(row.line, cause).message());
        };
        for (const TextTable::Row &row : table.rows) {
            const QString id = row.at(idColumn);
            if (id.isEmpty()) {
                refuseRow(row, Tr::tr("the row has no id"));
            } else if (lineOfId.contains(id)) {
                refuseRow(row, fill(Tr::tr("the id \"%1\" is also in line %2"), id, lineOfId[id]));
            } else {
                lineOfId.insert(id, row.line);
                add({id, row.at(textColumn)});
                m_listed.append(id);
            }
        }
        if (table.rows.empty())
            refuseRow(table.headings, Tr::tr("there is no requirement under the headings"));
        m_listName = QFileInfo(table.file).fileName();
    }

    /// Against a list that could not be read nothing is checked, since every id would be unknown.
    QString problemOf(const QString &id) const
    {
        constexpr qsizetype mostWithSuggestions = 50;
        if (m_indexOfId.contains(id))
            return {};
        if (id.isEmpty())
            return Tr::tr("the id of a requirement cannot be empty");
        if (id.contains(','))
            return fill(Tr::tr("\"%1\" is one id; write several as a list: [%1]"), id);
        if (m_listed.isEmpty())
            return {};
        return fill(Tr::tr("there is no requirement \"%1\" in %2"), id, m_listName) +
               (found.problems.size() < mostWithSuggestions ? suggestion(id, m_listed) : QString());
    }

    void add(const Requirement &requirement)
    {
        m_indexOfId.insert(requirement.id, found.all.size());
        found.all.append(requirement);
    }

    void refuse(const QStringList &path, const QString &message)
    {
        found.problems.append({Severity::Error, message, path});
    }
    void refuseInList(const QString &key, const QString &message) { refuse({requirementListKey, key}, message); }

    QHash<QString, qsizetype> m_indexOfId;
    QStringList m_listed;
    QString m_listName;
};

} // namespace

const Parameter &requirementParameter()
{
    static const Parameter key{.name = requirementKey,
                               .type = Type::Texts,
                               .title = Tr::tr("Requirement"),
                               .help = Tr::tr("The id of the requirement that it verifies, or several.")};
    return key;
}

bool isRequirementParameter(const Parameter &parameter)
{
    return parameter.name == requirementKey && parameter.type == Type::Texts;
}

const Parameters &requirementListKeys()
{
    static const Parameters keys{
        {.name = "file",
         .type = Type::Path,
         .title = Tr::tr("List"),
         .help =
             Tr::tr("A CSV file or a workbook with the columns id and text, which lists all that should be covered.")},
        {.name = "encoding",
         .type = Type::Text,
         .title = Tr::tr("Encoding"),
         .help = Tr::tr("What the list was saved in, if that is not UTF-8, such as windows-1252."),
         .advanced = true},
        {.name = "sheet",
         .type = Type::Text,
         .title = Tr::tr("Sheet"),
         .help = Tr::tr("The sheet with the table, if a workbook has several such."),
         .advanced = true}};
    return keys;
}

SuiteRequirements requirementsOf(const Suite &suite, const Catalog &catalog, const QString &suitePath)
{
    RequirementFinder finder;
    if (!suite.requirements.isEmpty())
        finder.readList(suite.requirements, requirementListFile(suite, suitePath));
    QString caseName;
    const QSet<QString> idle = idleLibraryDiagrams(suite);
    walk(
        suite,
        [&](const Probe &probe, const SuitePath &path) {
            if (probe.settings.contains(requirementKey) && !idle.contains(path.nameOf(PartKind::Diagram)))
                finder.addCover(probe.settings, {probe.name, path.keys()});
        },
        [&](const PlanItem &item, const SuitePath &path) {
            caseName = item.name;
            if (!item.isGroup && item.options.contains(requirementKey))
                finder.addCover(item.options, {item.name, path.keys(), path.keys()});
        },
        [&](const TraceStep &step, const SuitePath &path) {
            if (!step.settings.contains(requirementKey))
                return;
            const QString name = traceStepName(step, catalog, Scope());
            finder.addCover(step.settings, {caseName + " \u203a " + (name.isEmpty() ? step.kind : name), path.keys(),
                                            path.upTo(PartKind::PlanItem).keys()});
        });
    placeInLinkedFiles(finder.found.problems, suite);
    return finder.found;
}

QString requirementListFile(const Suite &suite, const QString &suitePath)
{
    const QString &file = suite.requirements["file"].text();
    const QDir folder = suitePath.isEmpty() ? QDir::current() : QFileInfo(suitePath).absoluteDir();
    return file.isEmpty() ? QString() : QDir::cleanPath(folder.absoluteFilePath(file));
}

} // namespace pinwatch
