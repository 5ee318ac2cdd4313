#include "smalltalk/hints.h"

#include "core/diagnostic.h"
#include "core/text.h"
#include "core/tr.h"
#include "smalltalk/messages.h"

namespace pinwatch::smalltalk {
namespace {

/// The first of two keyword messages that were run together, as in `x between: 1 and: 2 ifTrue: [...]`.
QString leadingSelector(const QString &selector)
{
    constexpr qsizetype longestSelector = 40;
    for (qsizetype end = std::min(selector.size() - 1, longestSelector); end > 0; --end) {
        if (selector[end - 1] == ':' && findSelector(selector.left(end)) && findSelector(selector.mid(end)))
            return selector.left(end);
    }
    return {};
}

QString selectorHint(const QString &selector)
{
    static const QHash<QString, QString> fromOtherLanguages{
        {"!=", "~="},         {"<>", "~="},       {"&&", "&"},          {"=>", ">="},           {"=<", "<="},
        {"and", "and:"},      {"or", "or:"},      {"length", "size"},   {"len", "size"},        {"mean", "average"},
        {"round", "rounded"}, {"sort", "sorted"}, {"sort:", "sorted:"}, {"reverse", "reversed"}};
    static const QStringList changing{"add:", "addAll:", "addFirst:", "addLast:", "at:put:", "remove:", "removeFirst"};
    if (fromOtherLanguages.contains(selector))
        return fill(Tr::tr("; did you mean \"%1\"?"), fromOtherLanguages[selector]);
    if (changing.contains(selector))
        return Tr::tr("; collections cannot be changed, so make a new one, as with copyWith:");
    if (const QString first = leadingSelector(selector); !first.isEmpty())
        return fill(Tr::tr("; put parentheses around \"%1\" or \"%2\""), first, selector.mid(first.size()));
    QStringList known;
    for (const Message &message : allMessages())
        known.append(message.selector);
    return suggestion(selector, known);
}

} // namespace

QString unknownNameMessage(const QString &name, const QStringList &known)
{
    return fill(Tr::tr("unknown name \"%1\""), shortened(name)) + suggestion(name, known);
}

QString unknownSelectorMessage(const QString &selector)
{
    return fill(Tr::tr("unknown message \"%1\""), shortened(selector)) + selectorHint(selector);
}

} // namespace pinwatch::smalltalk
