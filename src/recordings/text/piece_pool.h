#pragma once

#include "recordings/text/piece_parser.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace pinwatch::delimited {

/// Parses the pieces of a file a little ahead of their use, on the cores that no other pool has. The thread that
/// waits for a piece parses too. What a piece holds does not depend on who parsed it.
class PiecePool {
public:
    /// For the pieces from `first` to before `end`.
    PiecePool(PieceParser parser, qint64 first, qint64 end);
    ~PiecePool();
    Q_DISABLE_COPY_MOVE(PiecePool)

    const PieceParser &parser() const { return m_parser; }
    /// The numbers must rise. The piece is the caller's until the next call.
    Piece &take(qint64 number);

private:
    struct Slot {
        Piece piece;
        qint64 number = -1; ///< Of the piece, once it is parsed
        bool isBusy = false;
    };

    void help(PieceParser parser);
    bool canParseNext() const;
    void parseNext(PieceParser &parser, std::unique_lock<std::mutex> &lock);

    PieceParser m_parser;
    const qint64 m_end;
    const int m_coreCount; ///< Borrowed for the helpers
    std::vector<std::thread> m_helpers;

    std::mutex m_mutex;
    std::condition_variable m_parsed;
    std::condition_variable m_hasRoom;
    std::vector<Slot> m_slots;
    qint64 m_taken;
    qint64 m_next;
    bool m_isClosing = false;
};

} // namespace pinwatch::delimited
