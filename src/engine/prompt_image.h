#pragma once

#include <QScopedValueRollback>
#include <QString>

namespace pinwatch {

/// While one lives, a question that its thread puts comes with this picture. A Prompt cannot hold it, since plugins
/// know that layout.
class PromptImage : private QScopedValueRollback<QString> {
public:
    explicit PromptImage(const QString &file);

    /// For a Prompter to call before it returns. An absolute path, or empty.
    static QString current();
};

} // namespace pinwatch
