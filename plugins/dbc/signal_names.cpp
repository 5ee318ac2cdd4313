#include "dbc/signal_names.h"

#include "core/namesakes.h"

namespace pinwatch::can {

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
    numberNamesakes(all, [](Listed &each) -> QString & { return each.info.name; });
    QString message;
    for (Listed &each : all) {
        message = each.signal ? message : each.info.name;
        each.place.message = message;
    }
    all.push_back({{errorFramesSignal}, {.fullName = errorFramesSignal}});
    return all;
}

} // namespace pinwatch::can
