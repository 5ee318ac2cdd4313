// What DBC files say about messages and their signals.

#pragma once

#include "core/interrupt.h"
#include "dbc/frames.h"

#include <map>
#include <vector>

namespace pinwatch::can {

struct Signal {
    enum class Coding : quint8 { Unsigned, Signed, Float };

    QString name;
    QString unit;
    quint32 startBit = 0; ///< The lowest bit, or the highest if it is big-endian
    quint32 bitCount = 0;
    bool isBigEndian = false;
    Coding coding = Coding::Unsigned;
    double factor = 1;
    double offset = 0;
    std::map<qint64, QString> texts; ///< By raw value

    bool isMultiplexer = false;
    /// Unless this is empty, the signal is there only while its multiplexer is, and has a raw value in one of these.
    std::vector<std::pair<quint64, quint64>> pages;
    int multiplexer = -1; ///< Its index in the message

    /// Why it cannot be decoded. That spoils no other signal.
    QString flaw;
    bool hasGarbledUnit = false;
    bool hasGarbledTexts = false;
    bool hasRivalTables = false;

    bool operator==(const Signal &) const = default;
};

struct Message {
    QString name;
    quint32 id = 0;
    bool isJ1939 = false;
    std::vector<Signal> signals;
    QString file;
};

using Database = std::vector<Message>;

/// An empty `encoding` is UTF-8. Throws an Error that names the line.
Database parseDatabase(QByteArray content, const QString &path, const QString &encoding);

/// The messages of all files. One that several files define alike is there once.
Database readDatabases(const QStringList &paths, const QString &encoding, const Checkpoint &checkpoint);

} // namespace pinwatch::can
