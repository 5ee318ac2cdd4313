#include "editor/forms/probes_page.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/limits_table.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/probe_settings.h"
#include "suite/queries.h"

#include <QComboBox>
#include <QPushButton>

namespace pinwatch {
namespace {

QList<ProbeSite> probesAmong(const SuitePaths &paths, const Suite &suite, const Catalog &catalog)
{
    const QSet<SuitePath> wanted(paths.begin(), paths.end());
    QList<ProbeSite> probes = allProbes(suite, catalog);
    probes.removeIf([&](const ProbeSite &probe) { return !wanted.contains(probe.path); });
    return probes;
}

class ProbesPage : public PropertyPage {
public:
    ProbesPage(Document &document, const SuitePaths &paths) : PropertyPage(document, paths.first()), m_paths(paths)
    {
        m_form = addForm([this](Suite &suite, const SettingEdit &edit) {
            const Catalog &catalog = this->document().catalog();
            for (const ProbeSite &probe : probesAmong(m_paths, suite, catalog)) {
                Settings &settings = *probeSettingsAt(suite, catalog, probe.path);
                edit.applyTo(settings);
                noteProbeEdit(settings, catalog, probe.type, edit.name);
            }
        });
        m_type = addChoice("ownType", Tr::tr("Type"), [this](const QString &type) { retype(type); });
        m_type->setPlaceholderText(Field::differingText());
        for (const ProbeDescription *type : document.catalog().all<ProbeDescription>())
            m_type->addItem(type->title, type->name);
        auto *table = new QPushButton(Tr::tr("All Limits in a Table…"));
        connect(table, &QPushButton::clicked, this, [this] { showLimitsTable(*window(), this->document()); });
        addWidget(table);
    }

protected:
    bool fillIn() override
    {
        const Catalog &catalog = document().catalog();
        const QList<ProbeSite> probes = probesAmong(m_paths, document().suite(), catalog);
        if (probes.size() < 2)
            return false;
        const ProbeSite &first = probes.first();
        const bool shareType = std::ranges::count(probes, first.type, &ProbeSite::type) == probes.size();
        setHeading(fill(Tr::tr("%1 Probes"), probes.size()),
                   fill(Tr::tr("A change here goes to all of them: %1"), shortened(namesOf(probes).join(", "), 120)));
        // The same key may mean the opposite in another type, as the limit of "at most" and "at least".
        Parameters keys = shareType ? keysOfProbe(first.type, catalog) : probeKeys();
        keys.removeIf([](const Parameter &key) { return key.name == "learned" || key.name == "against"; });
        for (Parameter &key : keys)
            key.advanced |= key.name == "groups" || key.name == "description";
        FormContent content = sharedContent(keys, probes, &ProbeSite::settings);
        content.path = path();
        m_form->setContent(content);
        m_type->setCurrentIndex(shareType ? m_type->findData(first.type) : -1);
        return true;
    }

    bool isOwn(const SuitePath &problemPath) const override
    {
        return std::ranges::any_of(m_paths, [&](const SuitePath &path) { return problemPath.isWithin(path); });
    }

private:
    void retype(const QString &type)
    {
        const Catalog &catalog = document().catalog();
        document().edit(fill(Tr::tr("Change %1"), Tr::tr("Type")), [&](Suite &suite) {
            for (const ProbeSite &probe : probesAmong(m_paths, suite, catalog)) {
                // Some kinds of trace step have a type that cannot be chosen.
                if (!probe.isOnPin() && !probe.settings.contains("type"))
                    continue;
                Settings &settings = *probeSettingsAt(suite, catalog, probe.path);
                retypeProbe(settings, catalog, probe.type, type);
                if (Probe *onPin = probeAt(suite, probe.path))
                    onPin->type = type;
                else
                    settings.set("type", type);
            }
        });
        refresh();
    }

    SuitePaths m_paths;
    SettingsForm *m_form;
    QComboBox *m_type;
};

} // namespace

PropertyPage *makeProbesPage(Document &document, const SuitePaths &selection)
{
    if (selection.size() < 2)
        return nullptr;
    SuitePaths paths;
    for (const ProbeSite &probe : probesAmong(selection, document.suite(), document.catalog()))
        paths.append(probe.path);
    return paths.size() > 1 && paths.contains(selection.first()) ? new ProbesPage(document, paths) : nullptr;
}

} // namespace pinwatch
