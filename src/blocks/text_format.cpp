#include "blocks/families.h"
#include "core/rational.h"

#include <QRegularExpression>

namespace pinwatch::blocks {
namespace {

/// Literal text, and the placeholder after it, if any.
struct TemplatePart {
    QString text;
    QString name;
    QChar filler = ' ';
    int width = 0;
    int decimals = 6;
    char style = 0;
    int pin = 0;
};

/// Braces that form no placeholder are text, so that JSON needs no escapes.
std::vector<TemplatePart> partsOfTemplate(const QString &text)
{
    static const QRegularExpression placeholder(R"(\{(\{)?([A-Za-z_]\w*)(?::([^\s{}"]*))?\}(?(1)\}))");
    static const QRegularExpression numberFormat(R"(\A(0?)(\d{0,3})(?:\.(\d\d?)(?=[feg]))?([dxXbfeg])\z)");
    std::vector<TemplatePart> parts(1);
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        TemplatePart &part = parts.back();
        part.text += text.mid(end, match.capturedStart() - end);
        end = match.capturedEnd();
        if (match.hasCaptured(1)) {
            part.text += match.captured().mid(1).chopped(1);
            continue;
        }
        part.name = match.captured(2);
        const QRegularExpressionMatch format = numberFormat.match(match.captured(3));
        if (part.name == "template")
            throw Error("a placeholder cannot be called \"template\"");
        if (match.hasCaptured(3) && !format.hasMatch())
            throw Error("%1 has an unknown format; there are such as .3f, .2e, .4g, 4d, 02X and 08b", match.captured());
        if (format.hasMatch()) {
            part.filler = format.capturedLength(1) > 0 ? '0' : ' ';
            part.width = format.captured(2).toInt();
            part.decimals = format.hasCaptured(3) ? format.captured(3).toInt() : part.decimals;
            part.style = format.captured(4).at(0).toLatin1();
        }
        parts.emplace_back();
    }
    parts.back().text += text.mid(end);
    return parts;
}

QString digitsOf(const Value &number, const TemplatePart &part)
{
    if (QByteArray("feg").contains(part.style))
        return QString::number(number.toDouble(), part.style, part.decimals);
    const mpq_class exact = toRational(number);
    if (exact.get_den() != 1)
        throw Error("\"%1\" must be a whole number for its format, not %2", part.name, briefText(number));
    // To GMP, a negative base means capitals.
    const int base = part.style == 'd' ? 10 : part.style == 'b' ? 2 : part.style == 'x' ? 16 : -16;
    return QString::fromStdString(exact.get_num().get_str(base));
}

QString formatted(const Value &value, const TemplatePart &part)
{
    if (value.isNil())
        throw Error("the input \"%1\" has no value", part.name);
    if (part.style == 0)
        return displayString(value);
    if (!value.isNumber() || value.isNonFinite())
        throw Error("\"%1\" must be a finite number for its format, not %2", part.name, briefText(value));
    QString digits = digitsOf(value, part);
    const bool fillsAfterSign = part.filler == '0' && digits.startsWith('-');
    return digits.insert(int(fillsAfterSign), QString(std::max<qsizetype>(0, part.width - digits.size()), part.filler));
}

std::unique_ptr<Block> makeFormatter(const BlockSetup &setup)
{
    std::vector<TemplatePart> parts = partsOfTemplate(setup.settings["template"].text());
    const QStringList pins = parameterNames(setup.signature.parameters).mid(1);
    for (TemplatePart &part : parts) {
        part.pin = int(pins.indexOf(part.name));
        if (part.pin < 0 && !part.name.isEmpty())
            throw Error("the input \"%1\" needs a wire or a value", part.name);
    }
    return makerOf([parts](Firing &firing) {
        QString text;
        for (const TemplatePart &part : parts)
            text += part.name.isEmpty() ? part.text : part.text + formatted(firing.input(part.pin), part);
        firing.write(0, text);
    })(setup);
}

QString templateConflict(const Settings &settings)
{
    try {
        partsOfTemplate(settings["template"].text());
        return {};
    } catch (const Error &error) {
        return error.message();
    }
}

void addPlaceholderPins(Signature &signature, const Settings &settings, const QStringList &wired)
{
    QStringList names;
    // Of a template that is faulty or in a variable, the step's own wires and values are all that is known.
    if (!settings["template"].isText() || !templateConflict(settings).isEmpty()) {
        names = wired + settings.names();
    } else {
        for (const TemplatePart &part : partsOfTemplate(settings["template"].text()))
            names.append(part.name);
    }
    for (const QString &name : std::as_const(names)) {
        if (!name.isEmpty() && !findParameter(signature.parameters, name))
            signature.parameters.append(
                input(name, Type::Any, name, Tr::tr("It takes the place of its name in the template.")));
    }
}

} // namespace

void addFormatBlock(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Text")};
    section.add(
        {{.name = "text.format",
          .title = Tr::tr("Format"),
          .help = Tr::tr("Puts values into a text. Each {name} in the template becomes an input pin."),
          .parameters = {requiredKey("template", Type::Pattern, Tr::tr("Template"),
                                     Tr::tr("Such as VOLT {volts:.3f}. Numbers take the formats .3f, .2e, .4g, 4d, "
                                            "02X, 02x and 08b, with any digits. {{name}} gives {name} itself."))},
          .conflict = templateConflict},
         {{"out", Tr::tr("The text."), Type::Text}},
         Effect::None,
         addPlaceholderPins},
        makeFormatter);
}

} // namespace pinwatch::blocks
