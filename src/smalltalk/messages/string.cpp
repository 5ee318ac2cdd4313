#include "core/error.h"
#include "core/tr.h"
#include "smalltalk/code_scanner.h"
#include "smalltalk/messages.h"
#include "smalltalk/number_syntax.h"
#include "smalltalk/numbers.h"
#include "smalltalk/patterns.h"
#include "smalltalk/printing.h"

namespace pinwatch::smalltalk {
namespace {

Value paidNumber(Machine &machine, QStringView spelling, bool negative)
{
    machine.spend(50 + 20 * spelling.size());
    Value number = numberValue(spelling, negative);
    spendOnNumber(machine, double(bitsOf(number)));
    return number;
}

/// What follows the number, such as a unit, is passed over, unless it looks like more of the number.
Value leadingNumber(const Call &call)
{
    call.machine.spend(call.text().size());
    QString rest = call.text().trimmed();
    const bool negative = rest.startsWith('-');
    rest.remove(0, negative || rest.startsWith('+') ? 1 : 0);
    if (rest.size() > 1 && rest[0] == '.' && isAsciiDigit(rest[1]))
        rest.prepend('0');
    const qsizetype length = !rest.isEmpty() && isAsciiDigit(rest[0]) ? numberLength(rest) : 0;
    const bool goesOn = length + 1 < rest.size() && rest[length].isPunct() && isAsciiDigit(rest[length + 1]);
    if (length == 0 || goesOn)
        throw Error("%1 is not a number", brief(call.machine, call.self));
    return paidNumber(call.machine, QStringView(rest).left(length), negative);
}

Value firstInteger(const Call &call)
{
    const QString &text = call.text();
    call.machine.spend(text.size());
    const auto first = std::ranges::find_if(text, isAsciiDigit);
    if (first == text.end())
        return {};
    return paidNumber(call.machine, QStringView(first, std::find_if_not(first, text.end(), isAsciiDigit)),
                      first != text.begin() && first[-1] == '-');
}

/// Cuts the text at each separator, whose length `separatorAt` gives for a place; 0 where there is none.
Value pieces(const Call &call, const QString &text, bool keepEmpty,
             const std::function<qsizetype(qsizetype)> &separatorAt)
{
    Builder found(call.machine);
    for (qsizetype start = 0, at = 0; at <= text.size();) {
        call.machine.spend(1);
        const qsizetype length = at == text.size() ? 1 : separatorAt(at);
        if (length > 0 && (keepEmpty || at > start))
            found.add(makeString(call.machine, text.mid(start, at - start)));
        at += std::max<qsizetype>(length, 1);
        start = length > 0 ? at : start;
    }
    return found.finish();
}

Value linesOf(const Call &call)
{
    if (call.text().isEmpty())
        return Array();
    const QString &text = call.text();
    const qsizetype lastBreak = text.endsWith("\r\n") ? 2 : int(text.endsWith('\n') || text.endsWith('\r'));
    return pieces(call, makeString(call.machine, text.chopped(lastBreak)).text(), true, [&](qsizetype at) {
        return QStringView(text).mid(at, 2) == u"\r\n" ? 2 : int(text[at] == '\n' || text[at] == '\r');
    });
}

Value piecesBetweenAny(const Call &call)
{
    const QString &text = call.text();
    const QString separators =
        isAmong(call[0], vectorTypes) ? converted(call.machine, call[0], Type::String).text() : call.text(0);
    return pieces(call, text, false, [&](qsizetype at) {
        call.machine.spend(separators.size() / 8);
        const QStringView character = QStringView(text).mid(at, text[at].isHighSurrogate() ? 2 : 1);
        return !text[at].isLowSurrogate() && separators.contains(character) ? character.size() : 0;
    });
}

Value piecesBetween(const Call &call)
{
    const QString separator = call.text(0);
    return pieces(call, call.text(), true, [&](qsizetype at) {
        call.machine.spend(separator.size() / 8);
        return QStringView(call.text()).mid(at).startsWith(separator) ? separator.size() : 0;
    });
}

void appendPaid(Machine &machine, QString &text, QStringView more)
{
    machine.allocate(more.size(), sizeof(QChar));
    text += more;
}

Value replaced(const Call &call)
{
    const QString &text = call.text();
    const QString old = call.text(0);
    const QString replacement = call.text(1);
    QString result;
    qsizetype from = 0;
    for (qsizetype at = 0; !old.isEmpty() && (at = findPart(call.machine, text, old, from)) >= 0;
         from = at + old.size()) {
        appendPaid(call.machine, result, QStringView(text).mid(from, at - from));
        appendPaid(call.machine, result, replacement);
    }
    appendPaid(call.machine, result, QStringView(text).mid(from));
    return makeString(call.machine, result);
}

Value formatted(const Call &call)
{
    const QString &text = call.text();
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != '{') {
            at += int(text[at] == '\\' && at + 1 < text.size() && QStringView(u"{}\\").contains(text[at + 1]));
            appendPaid(call.machine, result, QStringView(text).mid(at, 1));
            continue;
        }
        const qsizetype closing = findPart(call.machine, text, "}", at);
        if (closing < 0)
            throw Error("a { in %1 lacks its }", brief(call.machine, call.self));
        const QString name = text.mid(at + 1, closing - at - 1).trimmed();
        bool isIndex = false;
        const qint64 index = name.toLongLong(&isIndex);
        const Value key = isIndex && !call[0].isDictionary() ? Value(index) : Value(name);
        appendPaid(call.machine, result,
                   displayed(call.machine, findSelector("at:")->send(call.machine, call[0], {&key, 1})));
        at = closing;
    }
    return makeString(call.machine, result);
}

Value joinedWith(const Call &call)
{
    QString result;
    const Items items = call.items(0);
    for (std::int64_t i = 0; i < items.size(); ++i) {
        appendPaid(call.machine, result, i > 0 ? call.text() : QString());
        appendPaid(call.machine, result, displayed(call.machine, items[i]));
    }
    return makeString(call.machine, result);
}

/// The receiver's text, for work that passes over all of it.
const QString &paidText(const Call &call)
{
    call.machine.spend(call.text().size() / 4);
    return call.text();
}

bool matchesAsPattern(const Call &call)
{
    const Value text = call.text(0);
    return matchesPattern(call.machine, call.items(), Items(call.machine, text));
}

} // namespace

void addStringMessages(MessageTable &table)
{
    table.section(Tr::tr("Strings"), stringTypes);
    table.add("asNumber", Tr::tr("The number that it begins with"), leadingNumber);
    table.add("asInteger", Tr::tr("The first integer in it; nil if there is none"), firstInteger);
    table.add("asSymbol", Tr::tr("The symbol of this name"),
              [](const Call &call) { return makeObject(Type::Symbol, makeString(call.machine, call.text())); });
    table.add("asUppercase", Tr::tr("It in capital letters"),
              [](const Call &call) { return makeString(call.machine, paidText(call).toUpper()); });
    table.add("asLowercase", Tr::tr("It in small letters"),
              [](const Call &call) { return makeString(call.machine, paidText(call).toLower()); });
    table.add("trimBoth trimmed trim", Tr::tr("It without white space at either end"),
              [](const Call &call) { return makeString(call.machine, paidText(call).trimmed()); });
    table.add("lines", Tr::tr("Its lines, without their line breaks"), linesOf);
    table.add("substrings", Tr::tr("Its words: the pieces between white space"), [](const Call &call) {
        return pieces(call, call.text(), false, [&](qsizetype at) { return int(call.text()[at].isSpace()); });
    });
    table.add("substrings:", Tr::tr("The pieces between any of these characters, without empty ones"),
              piecesBetweenAny);
    table.add("splitOn:", Tr::tr("The pieces between this text, with empty ones"), piecesBetween);
    table.add("join:", Tr::tr("The items of a collection as text, with this between them"), joinedWith);
    table.add("includesSubstring:", Tr::tr("Whether this text occurs in it"),
              [](const Call &call) { return findPart(call.machine, call.text(), call.text(0)) >= 0; });
    table.add("copyReplaceAll:with:", Tr::tr("A copy with one text replaced by another everywhere"), replaced);
    table.add("match:", Tr::tr("Whether a text fits this pattern, where * is any characters and # is one"),
              [](const Call &call) { return matchesAsPattern(call); });
    table.add("matchesRegex:", Tr::tr("Whether all of it matches this regular expression"),
              [](const Call &call) { return matchesRegex(call.machine, call.text(0), call.text()); });
    table.add("format:", Tr::tr("It with {1}, {2} and so on replaced by the items of an array"), formatted);
}

} // namespace pinwatch::smalltalk
