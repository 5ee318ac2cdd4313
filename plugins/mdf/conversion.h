#pragma once

#include "core/value.h"
#include "mdf/file.h"
#include "recordings/value_tables.h"

#include <QHash>

#include <memory>
#include <optional>

namespace pinwatch::mdf {

/// As a Conversion's function, it can also be applied to many numbers at once.
struct Linear {
    double factor = 1;
    double offset = 0;

    double operator()(double raw) const { return raw * factor + offset; }
    Value operator()(const Value &raw) const { return (*this)(raw.toDouble()); }
};

/// From a channel's raw values to physical ones.
struct Conversion {
    enum class Input { Any, Number, Text };

    QString unit;
    Input input = Input::Any;
    /// Empty if values stay as they are.
    std::function<Value(const Value &)> convert;
    int nesting = 0; ///< How many levels of conversions it calls
    /// Its own. Those of the conversions that it calls are not copied, as many may call the same.
    TableTexts ownTexts;
    std::vector<std::shared_ptr<const Conversion>> called;
    /// The single raw values that its table lists.
    std::vector<double> keys;

    ValueTable valueTable() const;
    /// Notes a text of its table, and answers whether that is to stand for the number.
    bool offerText(const QString &text, bool keepsNumbers);

    Value operator()(Value raw) const { return convert ? convert(raw) : std::move(raw); }
};

using SharedConversion = std::shared_ptr<const Conversion>;

/// Reads CC blocks, each only once, as many channels may share one.
class Conversions {
public:
    /// With `keepsNumbers`, a table that names values leaves them as they are.
    Conversions(File &file, bool keepsNumbers) : m_file(file), m_keepsNumbers(keepsNumbers) {}

    /// Never null; a nil link changes nothing. May throw Unsupported.
    SharedConversion at(const Block &from, Offset link);

private:
    class Rule;

    File &m_file;
    bool m_keepsNumbers;
    QHash<Offset, SharedConversion> m_known{{0, std::make_shared<const Conversion>()}};
    int m_depth = 0;
};

} // namespace pinwatch::mdf
