#include "editor/forms/choice_fields.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/forms/choice_titles.h"
#include "suite/linked.h"
#include "suite/queries.h"

#include <QCheckBox>
#include <QComboBox>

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

    void showValue(const std::optional<Value> &) override {}

private:
    QCheckBox *m_box;
};

/// A fixed choice, or one among the suite's diagrams, probes or devices.
class ChoiceField : public Field {
public:
    ChoiceField(Document &document, const Parameter &parameter) : Field(document, parameter), m_box(new QComboBox)
    {
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_box->setMinimumContentsLength(5);
        m_box->setFocusPolicy(Qt::StrongFocus);
        setInput(m_box);
        connect(m_box, &QComboBox::activated, this, [this](int index) {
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
        m_box->clear();
        m_box->setPlaceholderText(differs() ? differingText() : Tr::tr("choose one"));
        if (parameter().fallback.isNil() && !parameter().required)
            m_box->addItem(Tr::tr("not set"));
        for (const QString &name : std::as_const(names))
            m_box->addItem(titleOf(name), Value(name) == parameter().fallback ? QVariant() : name);
        const Value &shown = value.isNil() ? parameter().fallback : value;
        m_box->setCurrentIndex(differs()       ? -1
                               : shown.isNil() ? -int(parameter().required)
                                               : m_box->findText(titleOf(displayString(shown))));
    }

    void showValue(const std::optional<Value> &) override {}

private:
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
