#pragma once

#include "recordings/reader.h"

namespace pinwatch {

/// A ReaderMaker for a format that is told by how its files begin, whatever they are called. The extensions of its
/// description then only say whose error a file gets that no reader recognises.
struct ByContent {
    static constexpr qsizetype headSize = 4096;

    std::function<bool(QByteArrayView head)> recognises;
    ReaderMaker open;

    std::unique_ptr<Reader> operator()(const QString &path, const Settings &options, const Checkpoint &checkpoint) const
    {
        return open(path, options, checkpoint);
    }
};

/// Null if that reader goes by extensions alone.
inline const ByContent *byContentOf(const Catalog &catalog, const QString &reader)
{
    const auto *maker = catalog.maker<ReaderMaker>(Family::Reader, reader);
    return maker ? maker->target<ByContent>() : nullptr;
}

} // namespace pinwatch
