#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace pinwatch {

/// A question to the operator.
struct Prompt {
    QString text;
    QStringList choices; ///< Empty if any text will do
};

/// Puts a question to the operator and returns at once. It is called on the run's thread; `answer` may be called
/// later from any thread, with nothing if the operator declined. The result withdraws the question.
using Prompter =
    std::function<std::function<void()>(const Prompt &, const std::function<void(std::optional<QString>)> &answer)>;

} // namespace pinwatch
