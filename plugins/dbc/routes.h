#pragma once

#include "dbc/database.h"

#include <QHash>

namespace pinwatch::can {

/// Tells which messages of a database a frame is. Several databases may each have one for an id.
class Routes {
public:
    using Messages = std::vector<std::size_t>;

    explicit Routes(const Database &database);

    bool hasJ1939() const { return !m_byPgn.isEmpty(); }
    const Messages &of(quint32 id) const { return id <= highestStandardId ? m_standard[id] : ofExtended(id); }

private:
    const Messages &ofExtended(quint32 id) const;

    std::vector<Messages> m_standard;
    QHash<quint32, Messages> m_extended;
    QHash<quint32, Messages> m_byAddresses; ///< J1939 without the priority
    QHash<quint32, Messages> m_bySender;    ///< And without the destination
    QHash<quint32, Messages> m_byPgn;
    const Messages m_none;
};

} // namespace pinwatch::can
