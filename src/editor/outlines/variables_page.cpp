#include "editor/outlines/variables_page.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/references.h"
#include "editor/forms/setting_summary.h"
#include "editor/outlines/outline_rows.h"
#include "editor/outlines/outline_view.h"
#include "editor/outlines/part_form.h"
#include "editor/outlines/variable_edits.h"
#include "editor/theme/icons.h"
#include "editor/widgets/file_chooser.h"

#include <QPushButton>

namespace pinwatch {
namespace {

QStringList ownerOfVariable(const QStringList &path)
{
    return pathAbove(pathAbove(path));
}

class VariableForm : public PartForm {
public:
    VariableForm(Document &document, const QStringList &path) : PartForm(document, path)
    {
        setHeading(Tr::tr("Variable"), Tr::tr("Code reads it by its name. Any setting can use it through the menu "
                                              "beside its field."));
        addNameField(renameVariableAt);
        m_form = addForm([this](Suite &suite, const SettingEdit &edit) { set(suite, edit.value.value_or(Value())); });
        auto *browse = new QPushButton(icon("open"), Tr::tr("Choose a File…"));
        addRow({}, browse);
        connect(browse, &QPushButton::clicked, this, &VariableForm::browse);
    }

protected:
    bool fillIn() override
    {
        const Settings variables = variablesAt(document().suite(), ownerOfVariable(path()));
        const QString &name = path().last();
        const Parameter key{name, Type::Any, Tr::tr("Value"),
                            Tr::tr("A number, a text, true or false, or a list such as [1, 2].")};
        m_form->setContent({{key}, variables[name].isNil() ? Settings() : variables, pathAbove(path())});
        return variables.contains(name);
    }

private:
    void set(Suite &suite, const Value &value) const
    {
        changeVariables(suite, ownerOfVariable(path()),
                        [&](Settings &variables) { variables.set(path().last(), value); });
    }

    void browse()
    {
        const Value now = variablesAt(document().suite(), ownerOfVariable(path()))[path().last()];
        const QString start = now.isText() ? document().scope().resolvePath(now) : document().folder();
        chooseFile(this, {Tr::tr("Choose a File"), start}, [this](const QString &file) {
            document().edit(fill(Tr::tr("Change %1"), path().last()),
                            [&](Suite &suite) { set(suite, portablePath(file, document().path())); });
        });
    }

    SettingsForm *m_form;
};

} // namespace

PropertyPage *makeVariableForm(Document &document, const QStringList &path)
{
    const qsizetype at = innermostItem(document.suite().plan, path).size();
    return path.value(at) == "variables" && path.size() > at + 1 ? new VariableForm(document, path.first(at + 2))
                                                                 : nullptr;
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
    m_view->addRenaming([](const QStringList &path) { return path.last(); },
                        std::bind_front(renameVariableAt, std::ref(document)));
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
    askForVariable(*this, m_view->promptCorner(), document(), {}, [this](const QStringList &path) {
        document().select({path});
        Q_EMIT formRequested();
    });
}

void VariablesPage::remove()
{
    document().edit(Tr::tr("Delete"), [this](Suite &suite) {
        for (const QStringList &path : m_view->selectedPaths())
            changeVariables(suite, ownerOfVariable(path), [&](Settings &variables) { variables.remove(path.last()); });
    });
    document().select({});
}

/// The order counts: a variable can name only those before it.
void VariablesPage::move(int distance)
{
    const QStringList path = m_view->selectedPath();
    document().edit(Tr::tr("Move"), [&](Suite &suite) {
        changeVariables(suite, ownerOfVariable(path), [&](Settings &variables) {
            QStringList names = variables.names();
            const qsizetype index = names.indexOf(path.last());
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
    QList<OutlineRow> rows;
    for (const QStringList &owner : QList<QStringList>(1) + planItemPaths(suite.plan)) {
        const QString place = owner.isEmpty() ? Tr::tr("the suite") : planPart<PlanItem>(suite.plan, owner)->name;
        for (const auto &[name, value] : variablesAt(suite, owner))
            rows.append({owner + QStringList{"variables", name}, "variable", name, settingSummary(value), place});
    }
    m_view->setRows(rows);
}

} // namespace pinwatch
