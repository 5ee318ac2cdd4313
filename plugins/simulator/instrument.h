#pragma once

#include <QByteArrayList>
#include <QRegularExpression>

#include <functional>
#include <optional>
#include <random>

namespace pinwatch::simulator {

/// What goes wrong with the next answer. The SIMulate commands set it.
struct Mishap {
    double delay = 0; ///< Seconds
    bool isSplit = false;
    bool isLost = false;
    bool dropsConnection = false; ///< Halfway through the answer
};

/// A power supply of 30 V and 5 A with a resistor at its output, and a meter across that.
class Instrument {
public:
    Instrument();
    Q_DISABLE_COPY_MOVE(Instrument)

    /// Carries out one line of commands. The answer has no line end; there is none if nothing was asked.
    std::optional<QByteArray> execute(const QByteArray &line);
    Mishap takeMishap() { return std::exchange(m_mishap, {}); }

private:
    struct Setup {
        double volts = 0;
        double currentLimit = 1;
        double meterRange = 100;
        double points = 10;
        bool isOn = false;
        bool isBinary = false;
        bool isSwapped = false;
        QByteArray display = "\"\"";
    };
    struct Command {
        QRegularExpression header;
        /// Gets the argument, and returns a null array unless it is a query. Throws a Rejection.
        std::function<QByteArray(const QByteArray &)> run;
    };

    void addCommon();
    void addSupplyAndMeter();
    void addMishaps();
    void addAction(const QString &header, const std::function<void(const QByteArray &)> &act);
    void addQuery(const QString &header, const std::function<QByteArray()> &answer);
    void addNumber(const QString &header, double &number, double lowest, double highest);
    void addChoice(const QString &header, bool &isSecond, const QByteArrayList &first, const QByteArrayList &second);

    double outputVolts() const;
    double measuredVolts();
    double noise(double amplitude);
    QByteArray trace();

    QList<Command> m_commands;
    Setup m_setup;
    double m_ohms = 10;
    Mishap m_mishap;
    QByteArrayList m_errors;
    std::minstd_rand m_random;
};

} // namespace pinwatch::simulator
