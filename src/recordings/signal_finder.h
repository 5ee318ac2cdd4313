#pragma once

#include "recordings/bus_log.h"

#include <QHash>

namespace pinwatch {

/// Tells which signal a user means by a name: as it is written, else without its unit, else in any case.
class SignalFinder {
public:
    /// `path` is for messages.
    SignalFinder(QList<SignalInfo> signals, QString path, QList<SignalPlace> places = {});
    /// A signal of a bus log goes by its name both with and without its message.
    /// The reader also tells why it has left a signal out.
    SignalFinder(const Reader &reader, QString path);

    /// The index of the signal. Throws, naming the candidates, if none or several fit.
    int find(const QString &name);

private:
    using Index = QHash<QString, QList<int>>;

    void indexSpellings();

    QList<SignalInfo> m_signals;
    QString m_path;
    QList<SignalPlace> m_places;
    Diagnostics m_remarks;
    Index m_byName;
    Index m_bySpelling;
    Index m_byFoldedSpelling;
};

/// For a single name.
int findSignal(const QList<SignalInfo> &signals, const QString &name, const QString &path);

} // namespace pinwatch
