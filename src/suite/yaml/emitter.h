#pragma once

#include "core/value.h"

namespace pinwatch::yaml {

/// YAML to be written, with the look of each part.
struct Out {
    enum class Kind { Plain, Text, QuotedText, List, Map };

    Kind kind = Kind::Plain;
    QString text;
    /// Of a map: key, value, key, value.
    std::vector<Out> children;
    bool isOneLine = false;

    /// Lists of scalars, and maps that are short, go on one line. With `quoted`, text always gets quotes.
    static Out of(const Value &value, bool quoted = false);
    static Out map() { return {Kind::Map}; }
    static Out list() { return {Kind::List}; }

    void add(const QString &key, Out value);
    /// Leaves the key out if the list or map is empty.
    void addIfAny(const QString &key, Out value);
    /// Puts a list or map on one line if it is short enough for that.
    Out compact() &&;
};

QByteArray emit(const Out &root);

} // namespace pinwatch::yaml
