#pragma once

#include <QScopedValueRollback>
#include <QString>

#include <map>
#include <memory>

namespace pinwatch {

/// What blocks keep from case to case, such as a Python process. Like the devices, it lasts until the last teardown of
/// a unit of work. BlockHost cannot offer it, as plugins are built against that.
class Keepsakes {
public:
    /// It is the current one on this thread for as long as it lives.
    Keepsakes();

    /// Throws outside a run.
    static Keepsakes &current();

    /// Made at the first call. A name always goes with the same type.
    template <class Kept> Kept &named(const QString &name)
    {
        std::shared_ptr<void> &kept = m_kept[name];
        if (!kept)
            kept = std::make_shared<Kept>();
        return *static_cast<Kept *>(kept.get());
    }

private:
    std::map<QString, std::shared_ptr<void>> m_kept;
    QScopedValueRollback<Keepsakes *> m_asCurrent;
};

} // namespace pinwatch
