#include "core/tr.h"
#include "smalltalk/messages.h"

namespace pinwatch::smalltalk {

Value characterWithCode(const Call &call, const Value &code)
{
    if (!code.isInteger() || code.integer() < 0 || code.integer() > QChar::LastValidCodePoint ||
        QChar::isSurrogate(code.character()))
        call.refuse("a Unicode code point", code);
    return Value::fromCharacter(code.character());
}

void addCharacterMessages(MessageTable &table)
{
    table.section(Tr::tr("Characters"), typesOf(Type::Character));
    table.add("value asInteger codePoint asciiValue", Tr::tr("Its Unicode code point"),
              [](const Call &call) { return call.self.bits(); });
    table.add("isDigit", Tr::tr("Whether it is a digit"),
              [](const Call &call) { return QChar::isDigit(call.self.character()); });
    table.add("isLetter", Tr::tr("Whether it is a letter"),
              [](const Call &call) { return QChar::isLetter(call.self.character()); });
    table.add("isAlphaNumeric", Tr::tr("Whether it is a letter or a digit"),
              [](const Call &call) { return QChar::isLetterOrNumber(call.self.character()); });
    table.add("isVowel", Tr::tr("Whether it is a, e, i, o or u, in either case"), [](const Call &call) {
        return std::u32string_view(U"aeiouAEIOU").find(call.self.character()) != std::u32string_view::npos;
    });
    table.add("isUppercase", Tr::tr("Whether it is a capital letter"),
              [](const Call &call) { return QChar::isUpper(call.self.character()); });
    table.add("isLowercase", Tr::tr("Whether it is a small letter"),
              [](const Call &call) { return QChar::isLower(call.self.character()); });
    table.add("isSeparator", Tr::tr("Whether it is white space"),
              [](const Call &call) { return QChar::isSpace(call.self.character()); });
    table.add("asUppercase", Tr::tr("The capital letter"),
              [](const Call &call) { return Value::fromCharacter(QChar::toUpper(call.self.character())); });
    table.add("asLowercase", Tr::tr("The small letter"),
              [](const Call &call) { return Value::fromCharacter(QChar::toLower(call.self.character())); });
    table.add("digitValue", Tr::tr("Its worth as a digit, with A as 10; else -1"), [](const Call &call) {
        const char32_t capital = QChar::toUpper(call.self.character());
        return capital >= 'A' && capital <= 'Z' ? int(capital - 'A') + 10 : QChar::digitValue(capital);
    });
}

} // namespace pinwatch::smalltalk
