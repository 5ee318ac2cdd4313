#include "smalltalk/printing.h"

#include "core/rational.h"
#include "core/text.h"
#include "smalltalk/collections.h"
#include "smalltalk/lexer.h"
#include "smalltalk/numbers.h"

#include <QLocale>

namespace pinwatch::smalltalk {
namespace {

QString printedFloat(double number)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? "Float nan" : number > 0 ? "Float infinity" : "Float infinity negated";
    if (number == 0)
        return std::signbit(number) ? "-0.0" : "0.0";
    const bool isPlain = std::abs(number) >= 1e-4 && std::abs(number) < 1e6;
    const QStringList parts = QString::number(number, isPlain ? 'f' : 'e', QLocale::FloatingPointShortest).split('e');
    const QString digits = parts[0].contains('.') ? parts[0] : parts[0] + ".0";
    return parts.size() == 1 ? digits : digits + 'e' + QString::number(parts[1].toInt());
}

QString printedCharacter(char32_t codePoint)
{
    switch (codePoint) {
    case ' ': return "Character space";
    case '\t': return "Character tab";
    case '\r': return "Character cr";
    case '\n': return "Character lf";
    default: return codePoint < ' ' ? fill("Character value: %1", int(codePoint)) : '$' + characterText(codePoint);
    }
}

class Printer {
public:
    /// Stops once the text is longer than `enough`.
    Printer(Machine &machine, qsizetype enough) : m_machine(machine), m_enough(enough) {}

    QString textOf(const Value &value)
    {
        print(value);
        return std::move(m_text);
    }

private:
    /// How an array shows, which is decided by its least plain item: #(1 2), {(1/2)} or an Array(a Set(1)).
    enum class Form { Literal, Braces, Named };

    void write(const char *text) { write(QString(text)); }

    void write(QStringView text)
    {
        // Twice its size, as the whole text doubles when it grows.
        m_machine.allocate(text.size(), 2 * sizeof(QChar));
        m_text += text;
    }

    void writeQuoted(const QString &text)
    {
        // Not QString::replace, which takes quadratic time.
        write("'");
        for (const QStringView piece : QStringView(text).left(m_enough).tokenize(u'\'')) {
            write(piece);
            write("''");
        }
        m_text.chop(1);
    }

    Form formOf(const Value &value)
    {
        m_machine.spend(1);
        const Type type = typeOf(value);
        if (type == Type::Number)
            return value.isNonFinite() || (value.isRational() && !isWhole(value)) ? Form::Braces : Form::Literal;
        if (isAmong(value, typesOf(Type::OrderedCollection, Type::Set, Type::Bag, Type::Dictionary, Type::Block)))
            return Form::Named;
        Form form =
            isAmong(value, typesOf(Type::Association, Type::Interval, Type::Class)) ? Form::Braces : Form::Literal;
        const Array &items = contentOf(value).array();
        for (const Value &item : std::span(items).first(std::min<qsizetype>(std::ssize(items), m_enough)))
            form = std::max(form, formOf(item));
        return form;
    }

    void printItems(const Value &collection, const char *opening, const char *separator = " ",
                    const char *closing = ")")
    {
        write(opening);
        const Items items(m_machine, collection);
        for (std::int64_t i = 0; i < items.size() && m_text.size() <= m_enough; ++i) {
            if (i > 0)
                write(separator);
            if (collection.isDictionary()) {
                writeQuoted(collection.dictionary().begin()[qsizetype(i)].name);
                write("->");
            }
            print(items[i]);
        }
        write(closing);
    }

    void printArray(const Value &array)
    {
        switch (formOf(array)) {
        case Form::Literal: return printItems(array, "#(");
        case Form::Braces: return printItems(array, "{", ". ", "}");
        case Form::Named: return printItems(array, "an Array(");
        }
    }

    void printNumber(const Value &number)
    {
        m_machine.spend(10);
        if (number.isFloat())
            write(printedFloat(number.floating()));
        else if (bitsOf(number) / 100 > m_enough)
            write(fill("a number of %1 bits", bitsOf(number)));
        else
            write(printedInBase(m_machine, number, 10));
    }

    void printInterval(const Array &interval)
    {
        write("(");
        print(interval[0]);
        write(" to: ");
        print(interval[1]);
        if (interval[2] != Value(1)) {
            write(" by: ");
            print(interval[2]);
        }
        write(")");
    }

    void printAssociation(const Array &pair)
    {
        print(pair[0]);
        const bool nested = typeOf(pair[1]) == Type::Association;
        write(nested ? "->(" : "->");
        print(pair[1]);
        write(nested ? ")" : "");
    }

    void print(const Value &value)
    {
        const Value &content = contentOf(value);
        switch (typeOf(value)) {
        case Type::Nil: return write("nil");
        case Type::Boolean: return write(value.isTrue() ? "true" : "false");
        case Type::Number: return printNumber(value);
        case Type::Character: return write(printedCharacter(value.character()));
        case Type::String: return writeQuoted(value.text());
        case Type::Symbol:
            write("#");
            return isPlainSymbol(content.text()) ? write(content.text()) : writeQuoted(content.text());
        case Type::Class: return write(content.text());
        case Type::Array: return printArray(value);
        case Type::Dictionary: return printItems(value, "a Dictionary(");
        case Type::ByteArray: return printItems(value, "#[", " ", "]");
        case Type::OrderedCollection: return printItems(value, "an OrderedCollection(");
        case Type::Set: return printItems(value, "a Set(");
        case Type::Bag: return printItems(value, "a Bag(");
        case Type::Interval: return printInterval(content.array());
        case Type::Association: return printAssociation(content.array());
        case Type::Block: return write("a block");
        }
    }

    Machine &m_machine;
    qsizetype m_enough;
    QString m_text;
};

} // namespace

QString printed(Machine &machine, const Value &value)
{
    return Printer(machine, std::numeric_limits<qsizetype>::max()).textOf(value);
}

QString displayed(Machine &machine, const Value &value)
{
    if (isAmong(value, stringTypes))
        return contentOf(value).text();
    return typeOf(value) == Type::Character ? characterText(value.character()) : printed(machine, value);
}

QString brief(Machine &machine, const Value &value)
{
    constexpr qsizetype length = 60;
    return shortened(Printer(machine, length).textOf(value), length);
}

QString printedInBase(Machine &machine, const Value &number, int base)
{
    if (number.isInteger())
        return QString::number(number.integer(), base).toUpper();
    spendOnProduct(machine, number, number, 4);
    const QString digits = QString::fromStdString(rationalOf(number).get_str(-base));
    return isWhole(number) ? digits : '(' + digits + ')';
}

} // namespace pinwatch::smalltalk
