#include "command_text.h"

#include "core/error.h"
#include "core/tr.h"
#include "core/value_text.h"

#include <QRegularExpression>

namespace pinwatch::devices {
namespace {

QRegularExpressionMatchIterator placesIn(const QString &command)
{
    static const QRegularExpression place(R"(\{([A-Za-z_]\w*)\})");
    return place.globalMatch(command);
}

void addCommandPins(Signature &signature, const Settings &settings, const QStringList &wired)
{
    QStringList names;
    for (const QRegularExpressionMatch &place : placesIn(settings["command"].text()))
        names.append(place.captured(1));
    // A command from a variable is not known yet, so the wires say which pins it has.
    if (settings["command"].isDictionary())
        names = wired;
    for (const QString &name : std::as_const(names)) {
        if (!findParameter(signature.parameters, name))
            signature.parameters.append({.name = name,
                                         .title = name,
                                         .help = fill(Tr::tr("The value for {%1} in the command."), name),
                                         .required = true,
                                         .input = true});
    }
}

QString commandProblem(const QString &command, const QStringList &ownKeys)
{
    if (command.contains('\n') || command.contains('\r'))
        return Tr::tr("\"command\" must be one line; the device's line end is added to it");
    for (const QRegularExpressionMatch &place : placesIn(command)) {
        if (ownKeys.contains(place.captured(1)))
            return fill(Tr::tr("%1 needs another name, as the block has a setting of that name"), place.captured());
    }
    return {};
}

} // namespace

BlockDescription withCommand(BlockDescription block, const QString &help)
{
    block.parameters.insert(1, {.name = "command",
                                .type = Type::Pattern,
                                .title = Tr::tr("Command"),
                                .help = help + ' ' + Tr::tr("Each {name} in it becomes an input for a value."),
                                .required = true});
    block.addPins = addCommandPins;
    block.conflict = [ownKeys = parameterNames(block.parameters)](const Settings &settings) {
        return commandProblem(settings["command"].text(), ownKeys);
    };
    return block;
}

QString commandOf(const Settings &step, Spelling spell)
{
    const QString pattern = step["command"].text();
    QString command;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &place : placesIn(pattern)) {
        command += pattern.sliced(copied, place.capturedStart() - copied);
        copied = place.capturedEnd();
        const Value &value = step[place.captured(1)];
        try {
            command += spell(value, command);
        } catch (const Error &error) {
            throw Error("%1 cannot stand for %2: %3", briefText(value), place.captured(), error.message());
        }
    }
    return command + pattern.sliced(copied);
}

QString plainSpelling(const Value &value, QStringView /*before*/)
{
    if (value.isInteger())
        return QString::number(value.integer());
    if (value.isNumber() && std::isfinite(value.toDouble()))
        return numberText(value.toDouble());
    if (!value.isText())
        throw Error("it is neither a finite number nor text");
    if (std::ranges::any_of(value.text(), [](QChar each) { return each.category() == QChar::Other_Control; }))
        throw Error("it has a line break or another control character");
    return value.text();
}

} // namespace pinwatch::devices
