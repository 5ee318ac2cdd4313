#include "settings/command_text.h"

#include "core/error.h"
#include "core/parameter_builders.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "settings/step_pins.h"

#include <QRegularExpression>

namespace pinwatch::devices {
namespace {

QRegularExpressionMatchIterator placesIn(const QString &line, bool isForShell)
{
    static const QRegularExpression place(R"(\{([A-Za-z_]\w*)\})");
    static const QRegularExpression inShell(R"((?<!\$)\{(?!(?:device|text|command|prompt|fail)\})([A-Za-z_]\w*)\})");
    return (isForShell ? inShell : place).globalMatch(line);
}

void addPinsOfLine(Signature &signature, const Value &line, const QStringList &wired, bool isForShell)
{
    QStringList names;
    for (const QRegularExpressionMatch &place : placesIn(line.text(), isForShell))
        names.append(place.captured(1));
    // A command from a variable is not known yet, so the wires say which pins it has.
    if (line.isDictionary())
        names = wired;
    for (const QString &name : std::as_const(names)) {
        if (!findParameter(signature.parameters, name))
            signature.parameters.append({.name = name,
                                         .title = name,
                                         .help = fill(Tr::tr("The value for {%1}."), name),
                                         .required = !isForShell,
                                         .input = true});
    }
}

bool hasLineBreak(const QString &text)
{
    return text.contains('\n') || text.contains('\r');
}

QString lineBreakProblem(const QString &key)
{
    if (key == "url")
        return Tr::tr("\"url\" must be one line");
    return fill(Tr::tr("\"%1\" must be one line; the device's line end is added to it"), key);
}

QString filledIn(const QString &pattern, const Settings &step, Spelling spell, bool isForShell)
{
    if (!pattern.contains('{'))
        return pattern;
    QString command;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &place : placesIn(pattern, isForShell)) {
        const Value &value = step[place.captured(1)];
        if (isForShell && !isInputGiven(step, place.captured(1)))
            continue;
        command += pattern.sliced(copied, place.capturedStart() - copied);
        copied = place.capturedEnd();
        try {
            command += spell(value, command);
        } catch (const Error &error) {
            throw Error("%1 cannot stand for %2: %3", briefText(value), place.captured(), error.message());
        }
    }
    return command + pattern.sliced(copied);
}

QString commandProblem(const QString &key, const QString &command, const QStringList &ownKeys)
{
    if (hasLineBreak(command))
        return lineBreakProblem(key);
    for (const QRegularExpressionMatch &place : placesIn(command, false)) {
        if (ownKeys.contains(place.captured(1)))
            return fill(Tr::tr("%1 needs another name, as the block has a setting of that name"), place.captured());
    }
    return {};
}

} // namespace

BlockDescription withCommand(BlockDescription block, const QString &help)
{
    block.parameters.insert(1, requiredKey("command", Type::Pattern, Tr::tr("Command"),
                                           help + ' ' + Tr::tr("Each {name} in it becomes an input for a value.")));
    return withPlacesIn("command", std::move(block));
}

BlockDescription withPlacesIn(const QString &key, BlockDescription block)
{
    block.addPins = [key](Signature &signature, const Settings &settings, const QStringList &wired) {
        addPinsOfLine(signature, settings[key], wired, false);
    };
    block.conflict = [key, ownKeys = parameterNames(block.parameters)](const Settings &settings) {
        return commandProblem(key, settings[key].text(), ownKeys);
    };
    return block;
}

BlockDescription withShellLine(BlockDescription block, Parameter line)
{
    line.help += ' ' + Tr::tr("Each {name} in it becomes an input for a value.");
    block.parameters.insert(1, line);
    block.addPins = [key = line.name](Signature &signature, const Settings &settings, const QStringList &wired) {
        addPinsOfLine(signature, settings[key], wired, true);
    };
    block.conflict = [key = line.name, other = block.conflict](const Settings &settings) {
        return hasLineBreak(settings[key].text()) ? lineBreakProblem(key) : other ? other(settings) : QString();
    };
    return block;
}

QString commandOf(const Settings &step, Spelling spell)
{
    return filledText(step, "command", spell);
}

QString filledText(const Settings &step, const QString &key, Spelling spell)
{
    return filledIn(step[key].text(), step, spell, false);
}

QString shellLineOf(const Settings &step, const QString &key, Spelling spell)
{
    if (hasLineBreak(step[key].text()))
        throw Error("\"%1\" must be one line; the device's line end is added to it", key);
    return filledIn(step[key].text(), step, spell, true);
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
