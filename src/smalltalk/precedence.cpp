#include "smalltalk/precedence.h"

#include "core/text.h"
#include "core/tr.h"

namespace pinwatch::smalltalk {
namespace {

/// Higher binds more tightly in school arithmetic and in most languages.
int usualRank(const MessageSyntax &message)
{
    static const QHash<QString, int> ranks{
        {"->", 1}, {"|", 2}, {"&", 3}, {"=", 4}, {"~=", 4}, {"==", 4}, {"~~", 4}, {"<", 5}, {"<=", 5},   {">", 5},
        {">=", 5}, {",", 6}, {"+", 6}, {"-", 6}, {"*", 7},  {"/", 7},  {"//", 7}, {"%", 7}, {"\\\\", 7}, {"**", 8}};
    return ranks.value(message.selector.text);
}

} // namespace

std::optional<Problem> precedenceWarning(const QString &code, qsizetype start, std::span<const MessageSyntax> run)
{
    const auto surprise = std::ranges::adjacent_find(run, std::less(), usualRank);
    if (surprise == run.end() || usualRank(*surprise) == 0)
        return std::nullopt;
    constexpr qsizetype longest = 300;
    QString reading(qsizetype(run.size()) - 1, '(');
    qsizetype from = start;
    for (const MessageSyntax &message : run) {
        reading += QStringView(code).mid(from, std::min(message.end - from, longest));
        reading += &message == &run.back() ? "" : ")";
        from = message.end;
    }
    const Word &selector = std::next(surprise)->selector;
    return Problem{Severity::Warning, selector.offset, selector.text.size(),
                   fill(Tr::tr("operators have no precedence and go from left to right, so this is read as %1; add "
                               "parentheses to say what you mean"),
                        shortened(reading.simplified(), longest))};
}

} // namespace pinwatch::smalltalk
