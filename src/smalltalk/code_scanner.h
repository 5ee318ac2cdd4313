#pragma once

#include <QStringView>

namespace pinwatch::smalltalk {

inline bool isAsciiDigit(QChar each)
{
    return each >= '0' && each <= '9';
}

/// A place in code, with what the scanners of Smalltalk and of formulas share. What takes a token answers its `kind`.
class CodeScanner {
public:
    CodeScanner(QStringView code, qsizetype offset) : m_code(code), m_at(offset) {}

protected:
    static bool beginsName(QChar each) { return each.isLetter() || each == '_'; }
    QChar at(qsizetype index) const { return index < m_code.size() ? m_code[index] : QChar(); }
    QChar peek(qsizetype ahead = 0) const { return at(m_at + ahead); }

    qsizetype afterBlanks(qsizetype index) const
    {
        while (at(index).isSpace() || at(index) == QChar::ByteOrderMark)
            ++index;
        return index;
    }

    QStringView wordAt(qsizetype start) const
    {
        qsizetype end = start;
        while (beginsName(at(end)) || at(end).isDigit())
            ++end;
        return m_code.sliced(start, end - start);
    }

    auto take(qsizetype length, auto kind)
    {
        m_at += length;
        return kind;
    }

    auto takeCodePoint(auto kind) { return take(peek().isHighSurrogate() && peek(1).isLowSurrogate() ? 2 : 1, kind); }

    /// A quote within is written twice. Backticks cannot hold one.
    auto scanQuoted(auto kind)
    {
        const QChar quote = peek();
        do {
            const qsizetype closing = m_code.indexOf(quote, m_at + 1);
            m_unclosed = closing < 0;
            m_at = m_unclosed ? m_code.size() : closing + 1;
        } while (quote != '`' && peek() == quote);
        return kind;
    }

    QStringView m_code;
    qsizetype m_at;
    bool m_unclosed = false;
};

} // namespace pinwatch::smalltalk
