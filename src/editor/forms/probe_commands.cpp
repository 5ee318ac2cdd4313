#include "editor/forms/probe_commands.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/limits_table.h"
#include "editor/session/run_session.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"

#include <QMenu>

namespace pinwatch {
namespace {

bool isGuardProbe(const ProbeSite &probe)
{
    return probe.settings["guard"].isTrue();
}

QList<ProbeSite> probesWhere(QList<ProbeSite> probes, const std::function<bool(const ProbeSite &)> &fits)
{
    probes.removeIf(std::not_fn(fits));
    return probes;
}

} // namespace

ProbeMode modeOf(const Document &document, const ProbeSite &probe)
{
    Value mode = probe.settings["mode"];
    if (const QString variable = referencedVariable(mode); !variable.isEmpty())
        mode = document.scope().values()[variable];
    return isGuardProbe(probe) ? ProbeMode::Checking : probeModeNamed(mode.text()).value_or(ProbeMode::Checking);
}

ProbeCommands::ProbeCommands(Document &document, RunSession &session, QObject *parent)
    : QObject(parent), m_document(document), m_session(session)
{}

void ProbeCommands::addTo(QMenu &menu, const QStringList &probes)
{
    const Sites named = probesWhere(allProbes(m_document.suite(), m_document.catalog()),
                                    [&](const ProbeSite &probe) { return probes.contains(probe.name); });
    addCommands(menu, named);
    addSubmenus(menu, named);
}

void ProbeCommands::refill(QMenu &menu)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    const Sites all = allProbes(m_document.suite(), m_document.catalog());
    const Sites selected =
        probesWhere(all, [&](const ProbeSite &probe) { return m_document.selection().contains(probe.path); });
    const QString names = menuText(shortened(namesOf(selected).join(", "), 40));
    menu.addAction(selected.isEmpty() ? Tr::tr("No probe is selected") : names)->setEnabled(false);
    addCommands(menu, selected);
    addSubmenus(menu, all);
    menu.addSeparator();
    menu.addAction(Tr::tr("All &Limits in a Table…"), this,
                   [this, &menu] { showLimitsTable(*menu.parentWidget()->window(), m_document); });
}

void ProbeCommands::addCommands(QMenu &menu, const Sites &probes)
{
    const Sites switchable = probesWhere(probes, std::not_fn(isGuardProbe));
    for (const ProbeMode mode : {ProbeMode::Inactive, ProbeMode::Recording, ProbeMode::Checking}) {
        QAction *action = menu.addAction(modeIcon(mode), modeTitle(mode));
        connect(action, &QAction::triggered, this, [=, this] { setMode(switchable, mode); });
        const auto hasMode = [&](const ProbeSite &probe) { return modeOf(m_document, probe) == mode; };
        action->setCheckable(true);
        action->setChecked(!probes.isEmpty() && std::ranges::all_of(probes, hasMode));
        action->setEnabled(!switchable.isEmpty());
        // A frame around its icon is all that some styles give a checked entry.
        QFont font = menu.font();
        font.setBold(action->isChecked());
        action->setFont(font);
    }
    QAction *reset = menu.addAction(Tr::tr("Reset"), this, [=, this] {
        for (const ProbeSite &probe : probes)
            m_session.resetProbe(probe);
    });
    reset->setStatusTip(Tr::tr("Clears the memory and the verdict. The limits stay."));
    reset->setEnabled(!probes.isEmpty() && !m_session.isActive());
}

void ProbeCommands::addSubmenus(QMenu &menu, const Sites &members)
{
    const Sites all = allProbes(m_document.suite(), m_document.catalog());
    const auto addSubmenu = [&](const QString &title, const QString &selector) {
        const auto isReached = [&](const ProbeSite &probe) { return isSelected(selector, probe.name, probe.settings); };
        addCommands(*menu.addMenu(menuText(title)), probesWhere(all, isReached));
    };
    QStringList groups;
    for (const ProbeSite &probe : members)
        groups += probe.settings["groups"].texts();
    groups.removeDuplicates();
    menu.addSeparator();
    for (const QString &group : std::as_const(groups))
        addSubmenu(fill(Tr::tr("Group %1"), group), group);
    addSubmenu(Tr::tr("All Probes"), "*");
}

void ProbeCommands::setMode(const Sites &probes, ProbeMode mode)
{
    const QString text = fill(Tr::tr("Switch %n Probe(s) to %1", nullptr, int(probes.size())), modeTitle(mode));
    m_document.edit(text, [&](Suite &suite) {
        for (const ProbeSite &probe : probes) {
            Settings *settings = probeSettingsAt(suite, m_document.catalog(), probe.path);
            if (settings && mode == ProbeMode::Checking)
                settings->remove("mode");
            else if (settings)
                settings->set("mode", probeModeName(mode));
        }
    });
}

} // namespace pinwatch
