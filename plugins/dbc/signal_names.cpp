#include "dbc/signal_names.h"

#include "core/text.h"

namespace pinwatch::can {
namespace {

/// None of several keeps the plain name, so that asking for it cannot give the wrong one.
void numberNamesakes(std::vector<Listed> &all)
{
    QHash<QString, int> counts;
    for (const Listed &each : all)
        ++counts[each.info.name];
    QHash<QString, int> seen;
    for (Listed &each : all) {
        if (const QString name = each.info.name; counts[name] > 1)
            each.info.name = fill("%1 #%2", name, ++seen[name]);
    }
}

} // namespace

std::vector<Listed> listSignals(const Database &database)
{
    QHash<QString, int> uses{{errorFramesSignal, 1}};
    for (const Message &message : database) {
        for (const Signal &signal : message.signals)
            ++uses[signal.name];
    }
    std::vector<Listed> all;
    for (const Message &message : database) {
        // Whoever asks for "Speed" means the signal, and must not get the lengths of a message of that name.
        all.push_back({{uses.contains(message.name) ? message.name + " (message)" : message.name}, {}, &message});
        for (const Signal &signal : message.signals) {
            const QString fullName = message.name + '.' + signal.name;
            const QString name = uses[signal.name] > 1 ? fullName : signal.name;
            all.push_back({{name, signal.unit}, {{}, signal.name, fullName}, &message, &signal});
        }
    }
    numberNamesakes(all);
    QString message;
    for (Listed &each : all) {
        message = each.signal ? message : each.info.name;
        each.place.message = message;
    }
    all.push_back({{errorFramesSignal}, {.fullName = errorFramesSignal}});
    return all;
}

} // namespace pinwatch::can
