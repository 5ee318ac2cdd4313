#include "simulator/instrument.h"

#include <QDataStream>
#include <QIODevice>

namespace pinwatch::simulator {
namespace {

constexpr double overload = 9.9e37;
constexpr double notANumber = 9.91e37;
constexpr qsizetype errorsKept = 20;

/// An entry for the error queue.
struct Rejection {
    QByteArray entry;
};

/// From a header as manuals print it: lower-case letters and what is in brackets may be left out.
QRegularExpression headerPattern(QString header)
{
    header.replace('*', "\\*").replace('?', "\\?").replace('[', "(").replace(']', ")?");
    header.replace(QRegularExpression("([a-z]+)"), "(\\1)?");
    return QRegularExpression(QRegularExpression::anchoredPattern(":?" + header),
                              QRegularExpression::CaseInsensitiveOption);
}

QByteArray numberAnswer(double number)
{
    return (number < 0 ? "" : "+") + QByteArray::number(number, 'E', 6);
}

} // namespace

Instrument::Instrument()
{
    addCommon();
    addSupplyAndMeter();
    addMishaps();
}

std::optional<QByteArray> Instrument::execute(const QByteArray &line)
{
    QByteArrayList answers;
    try {
        for (const QByteArray &part : line.split(';')) {
            const QByteArray text = part.trimmed();
            if (text.isEmpty())
                continue;
            const QByteArray header = text.split(' ').first();
            const auto command = std::ranges::find_if(
                m_commands, [&](const Command &each) { return each.header.match(QString(header)).hasMatch(); });
            if (command == m_commands.end())
                throw Rejection{"-113,\"Undefined header\""};
            if (const QByteArray answer = command->run(text.sliced(header.size()).trimmed()); !answer.isNull())
                answers.append(answer);
        }
    } catch (const Rejection &rejection) {
        if (m_errors.size() < errorsKept)
            m_errors.append(rejection.entry);
        else
            m_errors.last() = "-350,\"Queue overflow\"";
    }
    return answers.isEmpty() ? std::nullopt : std::optional(answers.join(';'));
}

void Instrument::addCommon()
{
    addQuery("*IDN?", [] { return "Pinwatch,Simulated supply and meter,0,1"; });
    addQuery("*OPC?", [] { return "1"; });
    addAction("*RST", [this](const QByteArray &) { m_setup = {}; });
    addAction("*CLS", [this](const QByteArray &) { m_errors.clear(); });
    addQuery("SYSTem:ERRor[:NEXT]?", [this] { return m_errors.isEmpty() ? "+0,\"No error\"" : m_errors.takeFirst(); });
    addAction("DISPlay:TEXT", [this](const QByteArray &text) { m_setup.display = text; });
    addQuery("DISPlay:TEXT?", [this] { return m_setup.display; });
    addChoice("FORMat[:DATA]", m_setup.isBinary, {"ASC", "ASCII"}, {"REAL", "REAL,32"});
    addChoice("FORMat:BORDer", m_setup.isSwapped, {"NORM", "NORMAL"}, {"SWAP", "SWAPPED"});
}

void Instrument::addSupplyAndMeter()
{
    addNumber("[SOURce:]VOLTage", m_setup.volts, 0, 30);
    addNumber("[SOURce:]CURRent", m_setup.currentLimit, 0, 5);
    addChoice("OUTPut[:STATe]", m_setup.isOn, {"0", "OFF"}, {"1", "ON"});
    addNumber("[SENSe:]VOLTage:RANGe", m_setup.meterRange, 0.1, 100);
    addQuery("MEASure:VOLTage[:DC]?", [this] { return numberAnswer(measuredVolts()); });
    addQuery("MEASure:CURRent[:DC]?", [this] { return numberAnswer(outputVolts() / m_ohms + noise(0.0002)); });
    addQuery("MEASure:RESistance?",
             [this] { return numberAnswer(outputVolts() > 0 ? m_ohms * (1 + noise(0.001)) : notANumber); });
    addNumber("TRACe:POINts", m_setup.points, 1, 1'000'000);
    addQuery("TRACe[:DATA]?", [this] { return trace(); });
}

void Instrument::addMishaps()
{
    addNumber("SIMulate:LOAD", m_ohms, 0.01, 1e9);
    addNumber("SIMulate:DELay", m_mishap.delay, 0, 3600);
    addAction("SIMulate:SPLit", [this](const QByteArray &) { m_mishap.isSplit = true; });
    addAction("SIMulate:LOSE", [this](const QByteArray &) { m_mishap.isLost = true; });
    addAction("SIMulate:DROP", [this](const QByteArray &) { m_mishap.dropsConnection = true; });
}

void Instrument::addAction(const QString &header, const std::function<void(const QByteArray &)> &act)
{
    m_commands.append({headerPattern(header), [act](const QByteArray &argument) {
                           act(argument);
                           return QByteArray();
                       }});
}

void Instrument::addQuery(const QString &header, const std::function<QByteArray()> &answer)
{
    m_commands.append({headerPattern(header), [answer](const QByteArray &) { return answer(); }});
}

void Instrument::addNumber(const QString &header, double &number, double lowest, double highest)
{
    addQuery(header + '?', [&number] { return numberAnswer(number); });
    addAction(header, [=, &number](const QByteArray &argument) {
        bool isNumber = false;
        const double wanted = argument.toDouble(&isNumber);
        if (!isNumber || std::isnan(wanted))
            throw Rejection{"-104,\"Data type error\""};
        if (wanted < lowest || wanted > highest)
            throw Rejection{"-222,\"Data out of range\""};
        number = wanted;
    });
}

void Instrument::addChoice(const QString &header, bool &isSecond, const QByteArrayList &first,
                           const QByteArrayList &second)
{
    addQuery(header + '?', [=, &isSecond] { return (isSecond ? second : first).first(); });
    addAction(header, [=, &isSecond](const QByteArray &argument) {
        if (!(first + second).contains(argument.toUpper()))
            throw Rejection{"-224,\"Illegal parameter value\""};
        isSecond = second.contains(argument.toUpper());
    });
}

double Instrument::outputVolts() const
{
    return m_setup.isOn ? std::min(m_setup.volts, m_setup.currentLimit * m_ohms) : 0;
}

double Instrument::measuredVolts()
{
    return outputVolts() > m_setup.meterRange ? overload : outputVolts() + noise(0.002);
}

/// The same sequence after every start.
double Instrument::noise(double amplitude)
{
    return amplitude * (2.0 * double(m_random()) / double(std::minstd_rand::max()) - 1);
}

QByteArray Instrument::trace()
{
    QByteArrayList texts;
    QByteArray block;
    QDataStream binary(&block, QIODevice::WriteOnly);
    binary.setFloatingPointPrecision(QDataStream::SinglePrecision);
    binary.setByteOrder(m_setup.isSwapped ? QDataStream::LittleEndian : QDataStream::BigEndian);
    for (int i = 0; i < int(m_setup.points); ++i) {
        if (m_setup.isBinary)
            binary << measuredVolts();
        else
            texts.append(numberAnswer(measuredVolts()));
    }
    const QByteArray length = QByteArray::number(block.size());
    return m_setup.isBinary ? '#' + QByteArray::number(length.size()) + length + block : texts.join(',');
}

} // namespace pinwatch::simulator
