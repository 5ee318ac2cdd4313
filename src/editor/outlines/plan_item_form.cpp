#include "editor/outlines/part_form.h"

#include "core/parameter_builders.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/outlines/file_rows.h"
#include "editor/outlines/variables_page.h"
#include "editor/theme/icons.h"
#include "suite/keys.h"
#include "suite/queries.h"
#include "suite/variable_edits.h"

#include <QComboBox>
#include <QPushButton>

namespace pinwatch {
namespace {

QString wayOfEach(const Value &each)
{
    if (each.isNil())
        return "once";
    if (each.isArray())
        return "rows";
    return each.isDictionary() && referencedVariable(each).isEmpty() ? "files" : "variable";
}

QString nameKey(const PlanItem &item)
{
    return item.isGroup ? "group" : "case";
}

class PlanItemForm : public PartForm {
public:
    PlanItemForm(Document &document, const SuitePath &path) : PartForm(document, path)
    {
        m_options = addPlanForm([this](Plan &edited, const SettingEdit &edit) {
            PlanItem &item = *changeablePart<PlanItem>(edited, this->path());
            if (edit.name != nameKey(item))
                edit.applyTo(item.options);
            else if (!edit.value || edit.value->isText())
                item.name = edit.value.value_or(Value()).text();
        });
        addEach();
        addVariables();
    }

protected:
    bool fillIn() override
    {
        const Plan all = plan();
        const auto *item = planPart<PlanItem>(all, path());
        if (!item)
            return false;
        setHeading(item->isGroup ? Tr::tr("Group") : Tr::tr("Case"),
                   item->isGroup ? Tr::tr("Its setup and teardown run once, around all its cases.") : QString());

        Parameters keys = withUnknownKeys(planKeys(item->isGroup), item->options);
        keys.removeIf([](const Parameter &key) { return key.name == "each" || key.name == "variables"; });
        for (Parameter &key : keys)
            key.advanced |=
                QStringList{"repeat", "retries", "timeout", "clock", "learn", "required"}.contains(key.name);
        keys.prepend({nameKey(*item), Type::Text, Tr::tr("Name"), Tr::tr("Its name in reports.")});
        Settings settings = item->options;
        if (!item->name.isEmpty())
            settings.set(nameKey(*item), item->name);
        m_options->setContent({keys, settings, path()});
        showEach(item->options["each"]);
        showVariables(item->options["variables"].dictionary());
        return true;
    }

private:
    Settings &optionsIn(Plan &edited) const { return changeablePart<PlanItem>(edited, path())->options; }

    void addEach()
    {
        m_way = addChoice("way", Tr::tr("Runs"), [this](const QString &way) { changeWay(way); });
        m_way->addItem(Tr::tr("Once"), "once");
        m_way->addItem(Tr::tr("For each row of a table"), "rows");
        m_way->addItem(Tr::tr("For each file"), "files");
        m_way->addItem(Tr::tr("For each row of a variable"), "variable");
        m_each = addPlanForm([this](Plan &edited, const SettingEdit &edit) {
            Settings &options = optionsIn(edited);
            if (edit.name == "each")
                return edit.applyTo(options);
            Settings files = options["each"].dictionary();
            edit.applyTo(files);
            options.set("each", files);
        });
    }

    void showEach(const Value &each)
    {
        const QString way = wayOfEach(each);
        m_way->setCurrentIndex(m_way->findData(way));
        const Parameters fileKeys{
            requiredKey("files", Type::Path, Tr::tr("Files"),
                        Tr::tr("A pattern such as runs/*.csv. Each file that matches makes a case.")),
            requiredKey("as", Type::Text, Tr::tr("As variable"),
                        Tr::tr("The variable that holds the file in each case."))};
        if (way == "files")
            m_each->setContent({withUnknownKeys(fileKeys, each.dictionary()), each.dictionary(), path() / "each"});
        else if (way == "variable")
            m_each->setContent({{*findParameter(planKeys(false), "each")}, {{"each", each}}, path()});
        else
            m_each->setContent({});
    }

    Value firstEach(const QString &way) const
    {
        const Suite &suite = document().suite();
        if (way == "rows")
            return Array{Dictionary()};
        const auto table = std::ranges::find_if(suite.variables, &Value::isArray, &Settings::Entry::value);
        return variableReference(table == suite.variables.end() ? "rows" : table->name);
    }

    void changeWay(const QString &way)
    {
        const QString text = fill(Tr::tr("Change %1"), Tr::tr("Runs"));
        if (way == "files") {
            if (Plan all = plan(); way != wayOfEach(optionsIn(all)["each"]))
                document().edit(text, [&](Suite &suite) { runForEachFile(suite, path()); });
            return;
        }
        editParts(document(), text, [&](Plan &edited) -> SuitePaths {
            if (Settings &options = optionsIn(edited); way != wayOfEach(options["each"]))
                way == "once" ? options.remove("each") : options.set("each", firstEach(way));
            return {path()};
        });
        // The table is on the page of the plan.
        if (way == "rows")
            document().reveal(path());
    }

    void addVariables()
    {
        auto *add = new QPushButton(icon("add"), Tr::tr("Add Variable…"));
        add->setToolTip(Tr::tr("A variable of its own, which hides one of that name in the suite or in outer groups"));
        addRow(Tr::tr("Variables"), add);
        m_variables = addForm([this](Suite &suite, const SettingEdit &edit) {
            changeVariables(suite, path(),
                            [&](Settings &variables) { variables.set(edit.name, edit.value.value_or(Value())); });
        });
        connect(add, &QPushButton::clicked, this, [=, this] {
            askForVariable(*this, add->mapToGlobal(QPoint()), document(), path(), [this](const SuitePath &added) {
                if (auto *field = m_variables->findChild<QWidget *>(added.name()))
                    field->setFocus();
            });
        });
    }

    void showVariables(const Settings &variables)
    {
        FormContent content{withUnknownKeys({}, variables), {}, path().list(PartKind::Variable)};
        for (const auto &[name, value] : variables) {
            if (!value.isNil())
                content.settings.append(name, value);
        }
        m_variables->setContent(content);
    }

    SettingsForm *m_options;
    QComboBox *m_way = nullptr;
    SettingsForm *m_each = nullptr;
    SettingsForm *m_variables = nullptr;
};

} // namespace

PropertyPage *makePlanItemForm(Document &document, const SuitePath &path)
{
    const SuitePath item = innermostItem(effectivePlan(document.suite()), path);
    return item.isEmpty() ? nullptr : new PlanItemForm(document, item);
}

} // namespace pinwatch
