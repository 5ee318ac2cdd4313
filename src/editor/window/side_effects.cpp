#include "editor/window/side_effects.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "suite/footprint.h"
#include "suite/libraries.h"
#include "suite/queries.h"
#include "suite/suite_file.h"
#include "suite/walk.h"
#include "ui_consent_dialog.h"

#include <QPushButton>
#include <QSet>
#include <QSettings>

namespace pinwatch {
namespace {

/// The variables that the settings name, directly or not, with each value that they are given.
QList<std::pair<QString, Value>> variableValuesOf(const Settings &settings, const Suite &suite)
{
    QList<std::pair<QString, Value>> values;
    QStringList variables = referencedVariables(settings);
    QList<Settings> scopes{suite.variables};
    // Every value that a variable is given anywhere, since a case may hide the suite's harmless one.
    walk(variables.isEmpty() ? QList<PlanItem>() : suite.plan, [&](const PlanItem &item) {
        scopes.append(item.options["variables"].dictionary());
        for (const Value &row : item.options["each"].array())
            scopes.append(row.dictionary());
    });
    for (qsizetype index = 0; index < variables.size(); ++index) {
        const QString name = variables[index];
        for (const Settings &scope : std::as_const(scopes)) {
            if (!scope.contains(name))
                continue;
            values.append({name, scope[name]});
            variables += referencedVariables(scope[name]);
            variables.removeDuplicates();
        }
    }
    return values;
}

/// Consents that are on record were given to this very text.
QString effectDetail(const Settings &settings, const Suite &suite)
{
    QStringList parts;
    for (const auto &[name, value] : settings)
        parts.append(fill("%1: %2", name, printString(value)));
    for (const auto &[name, value] : variableValuesOf(settings, suite))
        parts.append(fill("%1 = %2", name, printString(value)));
    parts.removeDuplicates();
    return parts.join(", ");
}

QString valueInWords(const Value &value)
{
    if (const QString name = environmentName(referencedVariable(value)); !name.isEmpty())
        return fill(Tr::tr("the environment variable %1"), name);
    if (const QString variable = referencedVariable(value); !variable.isEmpty())
        return fill(Tr::tr("the variable %1"), variable);
    QStringList parts;
    for (const Value &element : value.array())
        parts.append(valueInWords(element));
    for (const auto &[name, entry] : value.dictionary())
        parts.append(fill("%1 = %2", name, valueInWords(entry)));
    // Texts keep their quotes and escapes, so that none can pose as a line of the dialog.
    return parts.isEmpty() ? printString(value) : parts.join(", ");
}

QString labelOfSetting(const Description *owner, const QString &name)
{
    const Parameter *parameter = owner ? findParameter(owner->parameters, name) : nullptr;
    return parameter && !parameter->title.isEmpty() ? parameter->title : name;
}

/// A line for each, under the label that it has in its form, and one for each value of their variables.
QStringList settingsInWords(const Description *owner, const Settings &settings, const Suite &suite)
{
    QStringList lines;
    for (const auto &[name, value] : settings)
        lines.append(fill("%1: %2", labelOfSetting(owner, name), valueInWords(value)));
    for (const auto &[name, value] : variableValuesOf(settings, suite))
        lines.append(fill(Tr::tr("The variable %1 may be %2"), name, valueInWords(value)));
    lines.removeDuplicates();
    return lines;
}

QList<const Device *> devicesOf(const Step &step, const Suite &suite, const Catalog &catalog)
{
    QList<const Device *> devices;
    for (const QString &name : devicesNamedBy(step, catalog)) {
        if (const Device *device = named(suite.devices, name))
            devices.append(device);
    }
    return devices;
}

QStringList stepInWords(const Step &step, const Suite &suite, const Document &document)
{
    const auto *block = document.catalog().find<BlockDescription>(step.block);
    QStringList lines = settingsInWords(block, step.with, suite);
    for (const auto &[input, pins] : step.from) {
        for (const Pin &pin : pins)
            lines.append(fill(Tr::tr("%1: whatever comes from %2"), labelOfSetting(block, input), pin.toString()));
    }
    for (const Device *device : devicesOf(step, suite, document.catalog())) {
        const auto *type = document.catalog().find<DeviceDescription>(device->type);
        lines.append(fill(Tr::tr("Kind of device: %1"), type ? type->title : device->type));
        lines += settingsInWords(type, device->settings, suite);
    }
    return lines;
}

Settings effectSettings(const Step &step, const Suite &suite, const Catalog &catalog)
{
    Settings settings = step.with;
    for (const auto &[input, pins] : step.from) {
        for (const Pin &pin : pins)
            settings.append(input, Settings{{"from", pin.toString()}});
    }
    for (const Device *device : devicesOf(step, suite, catalog))
        settings.append(device->type, device->settings);
    return settings;
}

/// Every step that has a say in what arrives at a step's inputs, also across the borders of sub-diagrams.
class Feeders {
public:
    Feeders(const Suite &suite, const Diagram &diagram, const Step &step) : m_suite(suite)
    {
        addSourcesOf(diagram, step);
        // The list grows on the way.
        for (qsizetype done = 0; done < m_steps.size();) {
            const auto [owner, feeder] = m_steps[done++];
            addSourcesOf(*owner, *feeder);
            if (const Diagram *called = named(suite.diagrams, calledDiagram(*feeder))) {
                for (const auto &[name, pin] : called->outputs)
                    addOwnerOf(*called, pin);
            }
        }
    }

    QString text(const Catalog &catalog) const
    {
        QStringList lines;
        for (const auto &[owner, feeder] : m_steps)
            lines.append(feeder->block + ' ' + effectDetail(effectSettings(*feeder, m_suite, catalog), m_suite));
        // Code reads variables by their bare names.
        const QString settings = lines.join('\n');
        for (const QString &name : declaredVariables(m_suite)) {
            if (settings.contains(name))
                lines.append(effectDetail({{name, variableReference(name)}}, m_suite));
        }
        return lines.join('\n');
    }

private:
    void add(const Diagram &diagram, const Step &step)
    {
        if (!m_seen.contains(&step))
            m_steps.append({&diagram, &step});
        m_seen.insert(&step);
    }

    void addSourcesOf(const Diagram &diagram, const Step &step)
    {
        for (const auto &[input, pins] : step.from) {
            for (const Pin &pin : pins)
                addOwnerOf(diagram, pin);
        }
    }

    void addOwnerOf(const Diagram &diagram, const Pin &pin)
    {
        if (const Step *source = named(diagram.steps, pin.step))
            return add(diagram, *source);
        // An input of the diagram is fed by whichever step runs it.
        for (const Diagram &other : m_suite.diagrams) {
            for (const Step &caller : other.steps) {
                if (calledDiagram(caller) == diagram.name)
                    add(other, caller);
            }
        }
    }

    const Suite &m_suite;
    QList<std::pair<const Diagram *, const Step *>> m_steps;
    QSet<const Step *> m_seen;
};

/// Any change in a library asks again. And the same words mean another program where they start at another folder.
QString textOfOrigins(const Document &document)
{
    const Suite suite = assembled(document.suite());
    QString text;
    for (const Library &library : linkedOf(suite).libraries) {
        Suite content = libraryContent(suite, library, document.catalog());
        walk(content, [](Step &step) { step.position.reset(); });
        text += library.path + QString::fromUtf8(suiteText(content, document.catalog()));
    }
    const QString &station = linkedOf(suite).stationPath;
    const Provisions &origins = linkedOf(suite).defaults;
    const bool hasSay = !origins.fileOfVariable.key(station).isEmpty() || !origins.fileOfDevice.key(station).isEmpty();
    return hasSay ? text + station : text;
}

QStringList effectDigests(const Document &document)
{
    const QString origins = textOfOrigins(document);
    QStringList digests;
    for (const SideEffect &effect : sideEffectsOf(document)) {
        const QString text = fill("%1 %2", int(effect.kind), effect.detail) + effect.feeders + origins;
        digests.append(sha256InHex(text.toUtf8()));
    }
    return digests;
}

QString effectTitle(Effect kind)
{
    switch (kind) {
    case Effect::StartsProgram: return Tr::tr("Starts a program");
    case Effect::RunsPython: return Tr::tr("Runs Python code");
    case Effect::UsesNetwork: return Tr::tr("Sends a request over the network");
    case Effect::WritesFile: return Tr::tr("Writes a file");
    default: return Tr::tr("Uses a device");
    }
}

} // namespace

QList<SideEffect> sideEffectsOf(const Document &document)
{
    const Suite suite = assembled(document.suite());
    QList<SideEffect> effects;
    const auto ofStep = [&](const Step &step, const SuitePath &path) {
        if (const Footprint footprint = footprintOf(step, document.catalog()); footprint.actsOutside()) {
            const Diagram &diagram = *named(suite.diagrams, path.nameOf(PartKind::Diagram));
            effects.append({footprint.effect, diagram.name + '.' + step.name, stepInWords(step, suite, document),
                            effectDetail(effectSettings(step, suite, document.catalog()), suite),
                            Feeders(suite, diagram, step).text(document.catalog())});
        }
    };
    walk(suite, ofStep, [&](const TraceStep &step, const SuitePath &path) {
        if (const Footprint footprint = footprintOf(step, document.catalog()); footprint.actsOutside())
            effects.append(
                {footprint.effect, nameAt(suite, document.catalog(), path.upTo(PartKind::PlanItem)).value_or(QString()),
                 settingsInWords(document.catalog().find<TraceStepDescription>(step.kind), footprint.files, suite),
                 effectDetail(footprint.files, suite)});
    });
    return effects;
}

EffectConsent::EffectConsent(Document &document, QObject *parent)
    : QObject(parent), m_document(document), m_broughtAlong(effectDigests(document))
{
    connect(&document, &Document::replaced, this, [this] {
        m_broughtAlong = effectDigests(m_document);
        m_neverShown.clear();
    });
    connect(&document, &Document::reloaded, this, [this] { m_broughtAlong += effectDigests(m_document); });
}

void EffectConsent::obtain(QWidget *window, const std::function<void()> &proceed)
{
    const QList<SideEffect> effects = sideEffectsOf(m_document);
    if (effects.isEmpty())
        return proceed();
    const QStringList agreed = QSettings().value(settingsKey()).toStringList();
    const auto isAgreed = [&](const QString &digest) { return agreed.contains(digest); };
    const auto wasNeverShown = [&](const QString &digest) {
        return m_neverShown.contains(digest) && !isAgreed(digest);
    };
    if (std::ranges::all_of(m_broughtAlong, isAgreed) &&
        std::ranges::none_of(effectDigests(m_document), wasNeverShown)) {
        remember();
        return proceed();
    }

    auto *dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::ConsentDialog form;
    form.setupUi(dialog);
    dialog->setWindowTitle(Tr::tr("Run This Suite?"));
    form.question->setText(Tr::tr("This suite has not run here before in this form, and it acts outside of Pinwatch, "
                                  "with your rights. Run it only if you trust where it came from."));
    QStringList lines;
    for (const SideEffect &effect : effects)
        lines.append(fill("%1 (%2)\n    %3", effectTitle(effect.kind), effect.place, effect.words.join("\n    ")));
    form.effects->setPlainText(lines.join("\n\n"));
    form.effects->setAccessibleName(Tr::tr("What the suite does"));
    form.buttons->addButton(Tr::tr("Trust and Run"), QDialogButtonBox::AcceptRole)->setAutoDefault(false);
    form.buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    connect(&m_document, &Document::changed, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, proceed] {
        remember();
        proceed();
    });
    dialog->open();
}

QString EffectConsent::settingsKey() const
{
    // The same words mean another program in another folder.
    return "agreedEffects/" + sha256InHex(m_document.path().toUtf8());
}

void EffectConsent::remember()
{
    const QStringList shown = effectDigests(m_document);
    m_neverShown += std::exchange(m_broughtAlong, {});
    m_neverShown.removeIf([&](const QString &digest) { return shown.contains(digest); });
    if (m_document.path().isEmpty())
        return;
    QSettings settings;
    QStringList agreed = settings.value(settingsKey()).toStringList() + shown;
    agreed.removeDuplicates();
    settings.setValue(settingsKey(), agreed);
}

} // namespace pinwatch
