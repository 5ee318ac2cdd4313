#include "scripted.h"

#include "core/text.h"

namespace pinwatch::test {

Gadget::Gadget(QHash<QByteArray, QByteArray> table) : answers(std::move(table))
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout([this] { send({}); });
    m_terminal.listen([this](const QByteArray &line) {
        heard.append(line.trimmed());
        const QByteArray reply = (echoes ? line : QByteArray()) + answerTo(line.trimmed()) + afterEach;
        if (!reply.isEmpty())
            send(reply);
    });
}

QString Gadget::device(const QString &type) const
{
    return fill("type: %1, baud: 115200, port: %2", type, m_terminal.path());
}

void Gadget::send(const QByteArray &bytes)
{
    const QByteArrayList parts = bytes.split('~');
    m_terminal.write(std::exchange(m_slow, parts.value(1)) + parts.first());
    if (!m_slow.isEmpty())
        m_timer.start(delay);
}

QByteArray ScpiGadget::answerTo(const QByteArray &line)
{
    if (answers.contains(line))
        return answers[line];
    if (line == "*IDN?")
        return "Maker,Supply,#17,1.0\n";
    if (line == "SYST:ERR?")
        return (errors.isEmpty() ? QByteArray("0,\"No error\"") : errors.takeFirst()) + '\n';
    if (line == "SYST:ERR:COUN?")
        return QByteArray::number(errors.size()) + '\n';
    if (line == "*STB?")
        return errors.isEmpty() ? "0\n" : "4\n";
    if (line == "*ESR?")
        return QByteArray::number(std::exchange(events, 0)) + '\n';
    if (line == "VOLT?")
        return m_volts + '\n';
    if (line == "*CLS") {
        errors.clear();
        events = 0;
    } else if (line.startsWith("VOLT ")) {
        m_volts = line.sliced(5);
    } else {
        errors.append("-113,\"Undefined header\"");
    }
    return line.contains('?') ? QByteArray() : receipt;
}

} // namespace pinwatch::test
