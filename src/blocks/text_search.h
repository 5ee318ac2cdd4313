#pragma once

#include "core/value.h"

#include <QRegularExpression>

namespace pinwatch::blocks {

/// A user's regular expression. A search that PCRE gives up is an error, never "no match".
class TextSearch {
public:
    enum class Extent { Anywhere, WholeText };

    /// Throws if the pattern is not valid.
    explicit TextSearch(const QString &pattern, Extent extent = Extent::Anywhere);

    QRegularExpressionMatch match(const QString &text) const;

private:
    QString m_pattern;
    QRegularExpression m_expression;
};

/// What is wrong with the setting `pattern`; empty if nothing is.
QString patternConflict(const Settings &settings);

} // namespace pinwatch::blocks
