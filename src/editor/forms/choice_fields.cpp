// The fields in which a value is chosen.

#include "editor/forms/field_kinds.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/forms/choice_titles.h"
#include "editor/theme/icons.h"
#include "editor/widgets/picker.h"
#include "editor/widgets/steady_combo_box.h"
#include "suite/linked.h"
#include "suite/queries.h"

#include <QCheckBox>
#include <QPointer>
#include <QTimer>

namespace pinwatch {
namespace {

class CheckField : public Field {
public:
    CheckField(Document &document, const Parameter &parameter) : Field(document, parameter), m_box(new QCheckBox)
    {
        setInput(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool isChecked) {
            reportFinal(Value(isChecked) == this->parameter().fallback ? std::optional<Value>() : isChecked);
        });
    }

protected:
    void showContext(const FormContent &content) override
    {
        const bool isOn = settingOrDefault(content.settings, {parameter()}, parameter().name).isTrue();
        m_box->setCheckState(differs() ? Qt::PartiallyChecked : isOn ? Qt::Checked : Qt::Unchecked);
        m_box->setTristate(differs());
    }

private:
    QCheckBox *m_box;
};

/// A fixed choice, or one among the suite's diagrams, probes or devices.
class ChoiceField : public Field {
public:
    ChoiceField(Document &document, const Parameter &parameter) : Field(document, parameter), m_box(new SteadyComboBox)
    {
        m_box->setMinimumContentsLength(5);
        setInput(m_box);
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            // Later, or the Enter that chose this would also choose the first type.
            if (this->parameter().type == Type::Device && index == m_box->count() - 1)
                return QTimer::singleShot(0, this, &ChoiceField::pickNewDevice);
            const QVariant choice = m_box->itemData(index);
            reportFinal(choice.isValid() ? choice.toString() : std::optional<Value>());
        });
    }

protected:
    void showContext(const FormContent &content) override
    {
        const Value &value = content.settings[parameter().name];
        QStringList names = choices();
        // What the file says stays on show, even if it is no longer there.
        if (!value.isNil() && !names.contains(displayString(value)))
            names.append(displayString(value));
        const bool isOfDevice = parameter().type == Type::Device;
        m_box->clear();
        m_box->setPlaceholderText(differs()                       ? differingText()
                                  : names.isEmpty() && isOfDevice ? Tr::tr("none yet: add one")
                                                                  : Tr::tr("choose one"));
        if (parameter().fallback.isNil() && !parameter().required)
            m_box->addItem(Tr::tr("not set"));
        for (const QString &name : std::as_const(names))
            m_box->addItem(titleOf(name), Value(name) == parameter().fallback ? QVariant() : name);
        if (isOfDevice)
            m_box->addItem(icon("add"), Tr::tr("New Device…"));
        const Value &shown = value.isNil() ? parameter().fallback : value;
        m_box->setCurrentIndex(differs()       ? -1
                               : shown.isNil() ? -int(parameter().required)
                                               : m_box->findText(titleOf(displayString(shown))));
        m_shownIndex = m_box->currentIndex();
    }

private:
    /// Among the types that suit the block.
    void pickNewDevice()
    {
        m_box->setCurrentIndex(m_shownIndex);
        QList<Pick> picks;
        for (const DeviceDescription *type : document().catalog().all<DeviceDescription>()) {
            const auto take = [field = QPointer(this), type] {
                if (field)
                    field->addDevice(type->name);
            };
            if (parameter().choices.isEmpty() || parameter().choices.contains(type->name))
                picks.append({icon("device"), type->title, type->name, type->name, take, type->help});
        }
        showPicker(window(), m_box->mapToGlobal(m_box->rect().bottomLeft()), Tr::tr("Type of the new device"), picks);
    }

    void addDevice(const QString &type)
    {
        Document &edited = document();
        const QString name = unusedDeviceName(type, edited.suite());
        edited.undoStack()->beginMacro(Tr::tr("Add Device"));
        edited.edit({}, [&](Suite &suite) { suite.devices.append({name, type}); });
        reportFinal(name);
        edited.undoStack()->endMacro();
        edited.reveal(listPath(PartKind::Device) / name);
    }

    QString titleOf(const QString &choice) const
    {
        // Signals, diagrams and the like have the names that the user gave them.
        const bool isUsersName = parameter().name == "signal" || parameter().name == "against";
        return parameter().type == Type::Choice && !isUsersName ? choiceTitle(choice) : choice;
    }

    QStringList choices() const
    {
        const Suite &suite = document().suite();
        switch (parameter().type) {
        case Type::Diagram: return namesOf(suite.diagrams);
        case Type::Probe: return namesOf(allProbes(suite, document().catalog()));
        case Type::Selector: return allSelectors(suite, document().catalog());
        case Type::Device: return namesOf(assembled(suite).devices);
        default: return parameter().choices;
        }
    }

    QComboBox *m_box;
    int m_shownIndex = -1;
};

} // namespace

Field *makeCheckField(Document &document, const Parameter &parameter)
{
    return new CheckField(document, parameter);
}

Field *makeChoiceField(Document &document, const Parameter &parameter)
{
    return new ChoiceField(document, parameter);
}

} // namespace pinwatch
