#pragma once

#include <QStringList>

#include <optional>

namespace pinwatch::devices {

/// As in `+0,"No error"`.
bool meansNoError(const QByteArray &entry);

/// Whether the answer to a query with this header depends on what is in the error queue.
bool looksAtErrorQueue(const QString &header);

/// Entries that were taken out of the error queue so that the next command is not blamed for them. The suite may be
/// about to ask for them, so they count as the front of the instrument's queue.
class OldErrors {
public:
    bool isEmpty() const { return m_entries.isEmpty(); }
    void add(const QString &entry);
    QStringList takeAll() { return std::exchange(m_entries, {}); }

    /// The oldest entry, if there is one and that is all that these headers ask for.
    std::optional<QByteArray> takeAnswer(const QStringList &headers);
    /// What the instrument would have answered if it still had the entries. Throws if that cannot be known.
    QByteArray completed(const QByteArray &answer, const QStringList &headers);

private:
    QStringList m_entries;
};

} // namespace pinwatch::devices
