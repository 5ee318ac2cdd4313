#include "blocks/families.h"

#include <QRegularExpression>

namespace pinwatch::blocks {
namespace {

void splitText(Firing &firing)
{
    static const QRegularExpression blanks(R"(\s+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString &text = firing.input(0).text();
    const QString &separator = firing.input(1).text();
    firing.write(
        0, Value::fromTexts(separator.isEmpty() ? text.split(blanks, Qt::SkipEmptyParts) : text.split(separator)));
}

void joinTexts(Firing &firing)
{
    QStringList texts;
    for (const Value &item : firing.input(0).array())
        texts.append(displayString(item));
    firing.write(0, texts.join(firing.input(1).text()));
}

void replaceText(Firing &firing)
{
    if (firing.input(1).text().isEmpty())
        throw Error("\"old\" must not be empty");
    firing.write(0, QString(firing.input(0).text()).replace(firing.input(1).text(), firing.input(2).text()));
}

Value numberIn(const Value &value, bool hasDecimalComma)
{
    if (value.isNumber())
        return value;
    if (value.isArray()) {
        Array numbers;
        for (const Value &item : value.array())
            numbers.push_back(numberIn(item, hasDecimalComma));
        return numbers;
    }
    QString text = value.text().trimmed();
    // Beside a decimal comma, a point groups thousands: 1.234 must not be read as about one.
    const bool hasOtherMark = text.contains(hasDecimalComma ? '.' : ',');
    const std::optional<Value> number = hasOtherMark ? std::nullopt : parseNumber(text.replace(',', '.'));
    if (!number)
        throw Error("%1 is not a number%2", briefText(value),
                    QString(!hasOtherMark     ? ""
                            : hasDecimalComma ? " with a decimal comma"
                                              : " with a decimal point"));
    return *number;
}

} // namespace

void addTextBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Text")};
    const Parameter text = mainInput(Type::Text, Tr::tr("The text."));
    const QList<OutputPin> result{{"out", Tr::tr("The new text."), Type::Text}};
    section.add(
        {{.name = "text.to-number",
          .title = Tr::tr("Text to number"),
          .help = Tr::tr(
              "Reads a number such as 12, +1.5E-3 or 0x1F. Space around it is ignored; anything else is an error."),
          .parameters = {mainInput(Type::Any, Tr::tr("A text, or an array of texts.")),
                         choice("decimal", Tr::tr("Decimal mark"), Tr::tr("What stands before the decimals."),
                                {".", ","})}},
         {{"out", Tr::tr("The number, or an array of them.")}}},
        hostAction([](BlockHost &, const Settings &settings, Firing &firing) {
            firing.write(0, numberIn(firing.input(0), settings["decimal"].text() == ","));
        }));
    section.add(
        {{.name = "text.split",
          .title = Tr::tr("Split"),
          .help = Tr::tr("Cuts a text into parts."),
          .parameters = {text,
                         optionalInput("separator", Type::Pattern, Tr::tr("Separator"),
                                       Tr::tr("The text between the parts. If left out, any run of white space."))}},
         {{"out", Tr::tr("An array of the parts."), Type::List}}},
        makerOf(splitText));
    section.add({{.name = "text.join",
                  .title = Tr::tr("Join"),
                  .help = Tr::tr("Makes one text of the items of an array."),
                  .parameters = {mainInput(Type::List, Tr::tr("The array.")),
                                 optionalInput("separator", Type::Pattern, Tr::tr("Separator"),
                                               Tr::tr("The text to put between the items. If left out, none."))}},
                 result},
                makerOf(joinTexts));
    section.add({{.name = "text.trim",
                  .title = Tr::tr("Trim"),
                  .help = Tr::tr("Removes white space from both ends of a text."),
                  .parameters = {text}},
                 result},
                makerOf([](Firing &firing) { firing.write(0, firing.input(0).text().trimmed()); }));
    section.add(
        {{.name = "text.replace",
          .title = Tr::tr("Replace"),
          .help = Tr::tr("Replaces every occurrence of one text by another."),
          .parameters = {text,
                         input("old", Type::Pattern, Tr::tr("Old"), Tr::tr("What to look for, as it is written.")),
                         input("new", Type::Pattern, Tr::tr("New"), Tr::tr("What to put in its place."))}},
         result},
        makerOf(replaceText));
}

} // namespace pinwatch::blocks
