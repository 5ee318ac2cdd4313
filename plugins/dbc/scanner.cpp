#include "dbc/scanner.h"

#include "core/error.h"

#include <array>
#include <charconv>
#include <vector>

namespace pinwatch::can {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n\f\v";

bool isDecimalDigit(char sign)
{
    return sign >= '0' && sign <= '9';
}

bool isOfWord(char sign)
{
    return isDecimalDigit(sign) || sign == '_' || (sign >= 'A' && sign <= 'Z') || (sign >= 'a' && sign <= 'z') ||
           quint8(sign) >= 0x80;
}

bool beginsWithKeyword(std::string_view text)
{
    const std::size_t end = std::min(text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_"), text.size());
    return end > 2 && text[end - 1] == '_' && (end == text.size() || !isOfWord(text[end]));
}

/// Those of the lines after the first that begin like a statement.
std::vector<std::string_view> statementsWithin(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (std::size_t start = text.find_first_of("\r\n"); start != std::string_view::npos;) {
        start = std::min(text.find_first_not_of(whiteSpace, start), text.size());
        const std::size_t end = text.find_first_of("\r\n", start);
        if (const std::string_view line = text.substr(start, end - start); beginsWithKeyword(line))
            lines.push_back(line);
        start = end;
    }
    return lines;
}

bool hasBareQuote(std::string_view line)
{
    return std::ranges::adjacent_find(line, [](char before, char sign) { return sign == '"' && before != '\\'; }) !=
           line.end();
}

} // namespace

void Scanner::skipSpace()
{
    m_position = std::min(m_text.find_first_not_of(whiteSpace, m_position), m_text.size());
}

bool Scanner::atEnd()
{
    skipSpace();
    return m_position == m_text.size();
}

bool Scanner::endsAbruptly() const
{
    const std::size_t last = m_text.find_last_not_of(" \t");
    return last != std::string_view::npos && m_text[last] != ';' && m_text[last] != '\n' && m_text[last] != '\r';
}

char Scanner::peek()
{
    return atEnd() ? '\0' : m_text[m_position];
}

bool Scanner::isAtDigit()
{
    return isDecimalDigit(peek());
}

bool Scanner::accept(char sign)
{
    const bool isThere = peek() == sign;
    m_position += isThere;
    return isThere;
}

void Scanner::expect(char sign)
{
    if (!accept(sign))
        failToFind(fill("\"%1\"", QString(QLatin1Char(sign))));
}

std::string_view Scanner::peekWord()
{
    skipSpace();
    const std::string_view rest = m_text.substr(m_position);
    return {rest.begin(), std::ranges::find_if_not(rest, isOfWord)};
}

std::string_view Scanner::word()
{
    const std::string_view found = peekWord();
    m_position += found.size();
    return found;
}

bool Scanner::wasAloneOnItsLine(std::string_view word) const
{
    const std::size_t next = m_text.find_first_not_of(" \t", word.data() + word.size() - m_text.data());
    return next == std::string_view::npos || m_text[next] == '\r' || m_text[next] == '\n';
}

std::string_view Scanner::name(const char *what)
{
    if (peekWord().empty())
        failToFind(what);
    return word();
}

quint64 Scanner::wholeNumber(const char *what)
{
    skipSpace();
    quint64 number = 0;
    const auto [end, error] = std::from_chars(m_text.data() + m_position, m_text.data() + m_text.size(), number);
    if (error != std::errc())
        failToFind(what);
    m_position = end - m_text.data();
    return number;
}

qint64 Scanner::signedNumber(const char *what)
{
    const bool isNegative = accept('-');
    const quint64 size = wholeNumber(what);
    // Some tools write 1.0.
    if (m_text.substr(m_position).starts_with(".0"))
        m_position = std::min(m_text.find_first_not_of('0', m_position + 1), m_text.size());
    return qint64(isNegative ? 0 - size : size);
}

double Scanner::number(const char *what)
{
    accept('+');
    double number = 0;
    const auto [end, error] = std::from_chars(m_text.data() + m_position, m_text.data() + m_text.size(), number);
    if (error != std::errc() || !std::isfinite(number))
        failToFind(what);
    m_position = end - m_text.data();
    return number;
}

QByteArray Scanner::quoted(const char *what)
{
    if (!accept('"'))
        failToFind(what);
    QByteArray text;
    for (std::size_t index = m_position; index < m_text.size(); ++index) {
        if (m_text[index] == '"') {
            if (!statementsWithin(m_text.substr(m_position, index - m_position)).empty())
                break;
            m_position = index + 1;
            return text;
        }
        index += m_text.substr(index).starts_with("\\\"") && !endsComment(index + 1);
        text += m_text[index];
    }
    fail("a text in quotes has no end");
}

void Scanner::skipPast(char sign)
{
    const std::size_t end = m_text.find_first_of(std::string{sign, '\n'}, m_position);
    m_position = std::min(end, m_text.size());
    if (end == std::string_view::npos || m_text[end] != sign)
        fail(fill("\"%1\" is missing", QString(QLatin1Char(sign))));
    ++m_position;
}

void Scanner::skipStatement()
{
    for (bool isQuoted = false; m_position < m_text.size();) {
        const char sign = m_text[m_position++];
        if (sign == '\n' || sign == '\r' || (sign == ';' && !isQuoted))
            return;
        isQuoted ^= sign == '"';
    }
}

void Scanner::skipNodes()
{
    constexpr std::array<std::string_view, 9> keywords{"BO_",          "SG_",         "CM_", "VAL_",       "VAL_TABLE_",
                                                       "SIG_VALTYPE_", "SG_MUL_VAL_", "BA_", "BA_DEF_DEF_"};
    for (;; word()) {
        m_position = std::min(m_text.find_first_not_of(" \t,", m_position), m_text.size());
        if (m_position == m_text.size() || !isOfWord(m_text[m_position]))
            return skipStatement();
        if (std::ranges::count(keywords, peekWord()) > 0)
            return;
    }
}

bool Scanner::endsComment(std::size_t quote) const
{
    const std::size_t next = m_text.find_first_not_of(" \t\r\n;", quote + 1);
    if (next == std::string_view::npos)
        return true;
    const std::string_view between = m_text.substr(quote + 1, next - quote - 1);
    const bool hasSemicolon = between.find(';') != std::string_view::npos;
    const bool hasLineBreak = between.find_first_of("\r\n") != std::string_view::npos;
    if (hasSemicolon && hasLineBreak && m_text[quote - 1] != '\\')
        return true;
    const std::string_view rest = m_text.substr(next);
    return (hasSemicolon || hasLineBreak) && (beginsWithKeyword(rest) || rest.starts_with("//"));
}

void Scanner::skipComment()
{
    while (!word().empty()) {
    }
    if (!accept('"'))
        return skipStatement();
    std::size_t quote = m_text.find('"', m_position);
    while (quote != std::string_view::npos && !endsComment(quote))
        quote = m_text.find('"', quote + 1);
    if (quote == std::string_view::npos)
        fail("a comment has no end; the file may be cut short");
    // A comment may cite a statement. But if that opens a text, the end that was found is the end of that text.
    if (std::ranges::any_of(statementsWithin(m_text.substr(m_position, quote - m_position)), hasBareQuote))
        fail("a comment has no end, and takes in the statements after it");
    m_position = quote + 1;
}

void Scanner::fail(const QString &cause) const
{
    throw Error("%1:%2: %3", m_path, 1 + std::ranges::count(m_text.substr(0, m_position), '\n'), cause);
}

void Scanner::failToFind(const QString &what) const
{
    constexpr std::size_t shown = 20;
    std::string_view found = m_text.substr(m_position, shown);
    found = found.substr(0, found.find_first_of("\r\n"));
    if (m_position == m_text.size())
        fail(fill("the file ends where %1 belongs", what));
    fail(fill("%1 belongs here, not \"%2\"", what, QString::fromUtf8(found)));
}

} // namespace pinwatch::can
