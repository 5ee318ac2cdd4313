#include "mdf/signal_list.h"

#include "core/namesakes.h"
#include "core/value_text.h"

namespace pinwatch::mdf {
namespace {

const Group &findGroup(const File &file, const Structure &structure, const QString &wanted)
{
    constexpr qsizetype mostTitles = 20;
    std::vector<const Group *> named;
    QStringList titles;
    for (const Group &group : structure.groups) {
        if (group.number == 0)
            continue;
        // Numbers go first, as they are what the names of signals show.
        if (QString::number(group.number) == wanted)
            return group;
        if (group.name == wanted)
            named.push_back(&group);
        titles.append(group.title());
    }
    if (named.size() == 1)
        return *named.front();
    if (titles.size() > mostTitles)
        titles = titles.mid(0, mostTitles) << "...";
    throw Error(named.empty() ? "%1: the option group is \"%2\", which is none of: %3"
                              : "%1: the option group is \"%2\", which fits several; give the number of one of: %3",
                file.path(), wanted, titles.join(", "));
}

QString whatIsUnsupported(const Channel &channel, const Channel *master)
{
    if (!channel.unsupported.isEmpty())
        return fill("channel \"%1\" has %2, which is not supported", channel.name, channel.unsupported);
    if (master && !master->unsupported.isEmpty())
        return fill("the time of channel \"%1\" has %2, which is not supported", channel.name, master->unsupported);
    return {};
}

void hideNamesakes(std::vector<Signal> &signals, const Group &chosen)
{
    QSet<QString> names;
    for (const Signal &signal : signals) {
        if (signal.group == &chosen)
            names.insert(signal.name);
    }
    std::erase_if(signals, [&](const Signal &each) { return each.group != &chosen && names.contains(each.name); });
}

/// None of several keeps the plain name, so that asking for it cannot give the wrong one. findSignal() sees through
/// both endings, and then lists the candidates.
void tellNamesakesApart(std::vector<Signal> &signals)
{
    QHash<QString, QSet<const Group *>> groupsByName;
    for (const Signal &signal : signals)
        groupsByName[signal.name].insert(signal.group);
    for (Signal &signal : signals) {
        if (groupsByName[signal.name].size() > 1)
            signal.name = fill("%1 (group %2)", signal.name, signal.group->number);
    }
    numberNamesakes(signals, [](Signal &signal) -> QString & { return signal.name; });
}

} // namespace

std::vector<Signal> listSignals(const File &file, const Structure &structure, const Value &chosenGroup)
{
    std::vector<Signal> signals;
    for (const Group &group : structure.groups) {
        const Channel *master = structure.groupAt(group.timeGroup)->master();
        for (const Channel &channel : group.channels) {
            if (&channel != master)
                signals.push_back({channel.name, &group, &channel, whatIsUnsupported(channel, master)});
        }
    }
    if (!chosenGroup.isNil())
        hideNamesakes(signals, findGroup(file, structure, displayString(chosenGroup)));
    tellNamesakesApart(signals);
    return signals;
}

} // namespace pinwatch::mdf
