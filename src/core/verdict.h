#pragma once

#include <QString>
#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace pinwatch {

/// In rising order: whatever contains other things takes the highest of theirs.
enum class Verdict : std::uint8_t {
    None, ///< Nothing was judged
    Success,
    Inconclusive,
    Failed, ///< The system under test is to blame
    Error,  ///< The test or the rig is to blame
};

/// NONE, SUCCESS, INCONCLUSIVE, FAILED, ERROR.
const QStringList &verdictNames();
QString verdictName(Verdict verdict);
std::optional<Verdict> verdictNamed(const QString &name);

/// How a firing or a trace step ended. Assertions match the two texts, so they are never translated.
struct Outcome {
    Verdict verdict = Verdict::None;
    QString text;    ///< The result text
    QString message; ///< The cause, with Verdict::Error

    static Outcome error(QString message) { return {Verdict::Error, {}, std::move(message)}; }
};

} // namespace pinwatch
