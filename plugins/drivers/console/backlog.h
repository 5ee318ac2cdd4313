#pragma once

#include "core/scratch_file.h"

#include <memory>

namespace pinwatch::devices {

/// The bytes that no step has looked at yet. Which of them matter is only known once a step does, so all are kept: the
/// first megabyte in memory, and the rest in a file.
class Backlog {
public:
    void add(const QByteArray &bytes);
    /// The oldest, and at most that many. Throws if some could not be kept, and is then empty.
    QByteArray take(qint64 most);
    void clear();

    /// These two count from the start of the run.
    qint64 added() const { return m_added; }
    qint64 taken() const { return m_taken; }
    bool isEmpty() const { return m_taken == m_added; }

private:
    void spill(const QByteArray &bytes);

    QByteArray m_oldest;
    std::unique_ptr<ScratchFile> m_file;
    qint64 m_takenFromFile = 0;
    qint64 m_added = 0;
    qint64 m_taken = 0;
    QString m_loss; ///< Why some are missing
};

} // namespace pinwatch::devices
