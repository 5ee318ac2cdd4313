// The beginning of a file, cut into cells. The table is found by the shape that they make.

#pragma once

#include "recordings/text/labels.h"
#include "recordings/text/options.h"

#include <span>

namespace pinwatch::delimited {

enum class CellKind : std::uint8_t { Empty, Word, Number, Stamp };

/// A number counts with either decimal mark.
CellKind kindOf(std::string_view cell);

struct SampleRow : Record {
    std::vector<CellKind> kinds;
    bool hasSettingsBeside = false; ///< Their cells have been emptied

    CellKind kind(int column) const { return column < width() ? kinds[column] : CellKind::Empty; }
    bool hasValue(int column) const { return kind(column) >= CellKind::Number; }
    int valueCount() const;
};

class FileHead {
public:
    FileHead(const Source &source, const Options &options);
    Q_DISABLE_COPY_MOVE(FileHead)

    char separator = 0;
    /// Without empty rows. It starts at the line of names if the user has given that.
    std::vector<SampleRow> rows;
    std::optional<Labels> labels; ///< If the lines name their values

private:
    void load(const Source &source, const Options &options);
    std::vector<SampleRow> splitBy(char candidate) const;
    void chooseSeparator(const Options &options);
    void lookForLabels(const Options &options);

    std::string m_text;
    qint64 m_firstLine = 1;
};

/// The most frequent width among the rows that hold a number or a time. Of a tie it is `likely`, or else the wider.
int usualWidth(std::span<const SampleRow> rows, int likely = 0);

} // namespace pinwatch::delimited
