#pragma once

#include <QString>

#include <functional>

namespace pinwatch {

/// While one lives, it hears of each recording that is opened on its thread. Blocks cannot be asked to tell their
/// host, which is part of the plugin interface.
class OpeningWatcher {
public:
    explicit OpeningWatcher(std::function<void(const QString &path)> hear);
    ~OpeningWatcher();
    Q_DISABLE_COPY_MOVE(OpeningWatcher)

    static void tell(const QString &path);

private:
    std::function<void(const QString &)> m_hear;
    OpeningWatcher *m_outer;
};

} // namespace pinwatch
