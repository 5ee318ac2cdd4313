#include "editor/outlines/variables_page.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/setting_summary.h"
#include "editor/outlines/outline_view.h"
#include "editor/outlines/part_form.h"
#include "editor/theme/icons.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/name_prompt.h"
#include "suite/graph.h"
#include "suite/linked.h"
#include "suite/references.h"
#include "suite/variable_edits.h"

#include <QFileInfo>
#include <QPushButton>

namespace pinwatch {
namespace {

class VariableForm : public PartForm {
public:
    VariableForm(Document &document, const SuitePath &path) : PartForm(document, path)
    {
        setHeading(Tr::tr("Variable"), Tr::tr("Code reads it by its name. Any setting can use it through the menu "
                                              "beside its field."));
        addNameField();
        m_form = addForm([this](Suite &suite, const SettingEdit &edit) { set(suite, edit.value.value_or(Value())); });
        auto *browse = new QPushButton(icon("open"), Tr::tr("Choose a File…"));
        addRow({}, browse);
        connect(browse, &QPushButton::clicked, this, &VariableForm::browse);
    }

protected:
    bool fillIn() override
    {
        const Settings variables = variablesAt(document().suite(), path().owner());
        const QString name = path().name();
        const Parameter key{name, Type::Any, Tr::tr("Value"),
                            Tr::tr("A number, a text, true or false, or a list such as [1, 2].")};
        m_form->setContent({{key}, variables[name].isNil() ? Settings() : variables, path().above()});
        return variables.contains(name);
    }

private:
    void set(Suite &suite, const Value &value) const
    {
        changeVariables(suite, path().owner(), [&](Settings &variables) { variables.set(path().name(), value); });
    }

    void browse()
    {
        const Value now = variablesAt(document().suite(), path().owner())[path().name()];
        const QString start = now.isText() ? document().scope().resolvePath(now) : document().folder();
        chooseFile(this, {Tr::tr("Choose a File"), start}, [this](const QString &file) {
            document().edit(fill(Tr::tr("Change %1"), path().name()),
                            [&](Suite &suite) { set(suite, portablePath(file, document().path())); });
        });
    }

    SettingsForm *m_form;
};

} // namespace

void askForVariable(QWidget &parent, QPoint corner, Document &document, const SuitePath &owner,
                    const std::function<void(const SuitePath &)> &added)
{
    askName(&parent, corner, {}, [&document, owner, added](const QString &name) {
        if (QString problem = nameProblem(name, variablesAt(document.suite(), owner).names()); !problem.isEmpty())
            return problem;
        document.edit(Tr::tr("Add Variable"), [&](Suite &suite) {
            changeVariables(suite, owner, [&](Settings &variables) { variables.append(name, {}); });
        });
        added(owner.list(PartKind::Variable) / name);
        return QString();
    });
}

PropertyPage *makeVariableForm(Document &document, const SuitePath &path)
{
    return path.kind() == PartKind::Variable ? new VariableForm(document, path.upTo(PartKind::Variable)) : nullptr;
}

VariablesPage::VariablesPage(Document &document, const RunSession &session)
    : OutlinePage(document, session),
      m_view(new OutlineView(document, Tr::tr("Variables"), {Tr::tr("Name"), Tr::tr("Value"), Tr::tr("Belongs to")}))
{
    setWindowTitle(Tr::tr("Variables"));
    m_view->setObjectName("variables");
    m_view->setHint(Tr::tr("A variable holds a value that several places share, or that changes from run to run,\n"
                           "such as the file to check. Use Add Variable."));
    const auto isOne = [this] { return !m_view->selectedPath().isEmpty(); };
    m_view->addCommand({"add", Tr::tr("&Add Variable…"), Qt::Key_Insert, [this] { add(); }});
    m_view->addRenaming(PartKind::Variable);
    m_view->addCommand({"delete", Tr::tr("&Delete"), Qt::Key_Delete, [this] { remove(); },
                        [this] { return !m_view->selectedPaths().isEmpty(); }});
    m_view->addCommand({"move-up", Tr::tr("Move Up"), Qt::CTRL | Qt::Key_Up, [this] { move(-1); }, isOne});
    m_view->addCommand({"move-down", Tr::tr("Move Down"), Qt::CTRL | Qt::Key_Down, [this] { move(1); }, isOne});
    addButtons(*m_view, {"add"}, Qt::ToolButtonTextBesideIcon);
    addButtons(*m_view, {"move-up", "move-down", "delete"}, Qt::ToolButtonIconOnly);
    assemble(*m_view, {m_view});
}

void VariablesPage::add()
{
    askForVariable(*this, m_view->promptCorner(), document(), {}, [this](const SuitePath &path) {
        document().select({path});
        Q_EMIT formRequested();
    });
}

void VariablesPage::remove()
{
    document().edit(Tr::tr("Delete"), [this](Suite &suite) {
        for (const SuitePath &path : m_view->selectedPaths())
            changeVariables(suite, path.owner(), [&](Settings &variables) { variables.remove(path.name()); });
    });
    document().select({});
}

/// The order counts: a variable can name only those before it.
void VariablesPage::move(int distance)
{
    const SuitePath path = m_view->selectedPath();
    document().edit(Tr::tr("Move"), [&](Suite &suite) {
        changeVariables(suite, path.owner(), [&](Settings &variables) {
            QStringList names = variables.names();
            const qsizetype index = names.indexOf(path.name());
            if (index < 0)
                return;
            names.move(index, std::clamp<qsizetype>(index + distance, 0, names.size() - 1));
            const Settings before = std::exchange(variables, {});
            for (const QString &name : std::as_const(names))
                variables.append(name, before[name]);
        });
    });
}

void VariablesPage::refresh()
{
    const Suite &suite = document().suite();
    const Suite whole = assembled(suite);
    QList<OutlineRow> rows;
    for (const auto &[name, value] : whole.variables) {
        const QString file = QFileInfo(fileOfVariable(whole, name)).fileName();
        rows.append({listPath(PartKind::Variable) / name, "variable", name, settingSummary(value),
                     file.isEmpty() ? Tr::tr("the suite") : file, !suite.variables.contains(name)});
    }
    for (const SuitePath &owner : planItemPaths(suite.plan)) {
        const QString place = planPart<PlanItem>(suite.plan, owner)->name;
        for (const auto &[name, value] : variablesAt(suite, owner))
            rows.append({owner.list(PartKind::Variable) / name, "variable", name, settingSummary(value), place});
    }
    m_view->setRows(rows);
}

} // namespace pinwatch
