#pragma once

#include <QHash>
#include <QString>

#include <memory>
#include <mutex>

namespace pinwatch {

class Check;

/// What `reset: manual` probes remember between the runs of one editor. Any thread may use it.
class ProbeMemories {
public:
    void forget(const QString &probe)
    {
        const std::lock_guard lock(m_mutex);
        m_memories.remove(probe);
    }

    void keep(const QString &probe, const QString &type, std::shared_ptr<const Check> check)
    {
        const std::lock_guard lock(m_mutex);
        m_memories.insert(probe, {type, std::move(check)});
    }

    /// Null if nothing is kept, or the probe's type has changed since.
    std::shared_ptr<const Check> recall(const QString &probe, const QString &type) const
    {
        const std::lock_guard lock(m_mutex);
        const Memory memory = m_memories.value(probe);
        return memory.type == type ? memory.check : nullptr;
    }

private:
    struct Memory {
        QString type;
        std::shared_ptr<const Check> check;
    };

    mutable std::mutex m_mutex;
    QHash<QString, Memory> m_memories;
};

} // namespace pinwatch
