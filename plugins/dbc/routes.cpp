#include "dbc/routes.h"

#include "dbc/j1939.h"

namespace pinwatch::can {
namespace {

/// What databases put where any sender is meant.
constexpr quint32 nullAddress = 0xFE;

quint32 withoutPriority(quint32 id)
{
    return id & 0x3FF'FFFF;
}

quint32 pgnAndSender(quint32 id)
{
    return pgnOf(id) << 8 | (id & 0xFF);
}

} // namespace

Routes::Routes(const Database &database) : m_standard(highestStandardId + 1)
{
    for (std::size_t index = 0; index < database.size(); ++index) {
        const quint32 id = database[index].id;
        (id <= highestStandardId ? m_standard[id] : m_extended[id]).push_back(index);
        if (!database[index].isJ1939)
            continue;
        m_byAddresses[withoutPriority(id)].push_back(index);
        m_bySender[pgnAndSender(id)].push_back(index);
        if (!m_byPgn.contains(pgnOf(id)) || (id & 0xFF) == nullAddress)
            m_byPgn[pgnOf(id)] = m_bySender[pgnAndSender(id)];
    }
}

const Routes::Messages &Routes::ofExtended(quint32 id) const
{
    if (id == unknownId)
        return m_none;
    for (const auto &[table, key] : {std::pair(&m_extended, id), std::pair(&m_byAddresses, withoutPriority(id)),
                                     std::pair(&m_bySender, pgnAndSender(id)), std::pair(&m_byPgn, pgnOf(id))}) {
        if (const auto found = table->constFind(key); found != table->cend())
            return *found;
    }
    return m_none;
}

} // namespace pinwatch::can
