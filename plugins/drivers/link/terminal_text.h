#pragma once

#include <QByteArray>
#include <QString>

namespace pinwatch::devices {

/// Turns bytes that are meant for a terminal into plain text, however they are cut into pieces. Escape codes, carriage
/// returns, zero bytes and bells are dropped. Bytes that are no UTF-8 become U+FFFD.
class TerminalText {
public:
    explicit TerminalText(bool returnEndsLine = false) : m_returnEndsLine(returnEndsLine) {}

    QString decode(QByteArrayView bytes);

private:
    enum class State {
        Text,
        Escape,
        Sequence, ///< After ESC [
        String,   ///< Such as a window title, after ESC ]
    };

    /// Whether the byte is part of an escape code.
    bool takeAsCode(uchar byte);

    bool m_returnEndsLine;
    bool m_isAfterReturn = false;
    State m_state = State::Text;
    qsizetype m_codeSize = 0;
    QByteArray m_unfinished; ///< The first bytes of a character
};

} // namespace pinwatch::devices
