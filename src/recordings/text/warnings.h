#pragma once

#include "core/diagnostic.h"
#include "core/text.h"

#include <map>

namespace pinwatch::delimited {

/// Says each kind of thing once, with a count, so that a long file cannot fill memory with warnings.
class Warnings {
public:
    template <class Message> void add(const QString &kind, qint64 line, const Message &message)
    {
        const auto [entry, isNew] = m_entries.try_emplace(kind);
        if (isNew)
            entry->second.first = {.severity = Severity::Warning, .message = message(), .line = line};
        ++entry->second.second;
    }

    void add(const QString &message, qint64 line)
    {
        add(message, line, [&] { return message; });
    }

    Diagnostics all() const
    {
        Diagnostics list;
        for (const auto &[kind, entry] : m_entries) {
            list.append(entry.first);
            if (entry.second > 1)
                list.last().message += fill(" (and %1 more like it)", entry.second - 1);
        }
        std::ranges::stable_sort(list, {}, &Diagnostic::line);
        return list;
    }

private:
    std::map<QString, std::pair<Diagnostic, qint64>> m_entries;
};

} // namespace pinwatch::delimited
