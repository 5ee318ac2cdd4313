#include "editor/code/completions.h"

#include "editor/code/smalltalk_lexer.h"
#include "smalltalk/formula.h"
#include "smalltalk/lexer.h"
#include "smalltalk/selectors.h"

#include <QMap>

namespace pinwatch {
namespace {

/// The temporaries and block parameters that `code` declares.
QStringList declaredNames(const QString &code)
{
    QStringList declared;
    QStringView previous = u"[";
    bool inTemporaries = false;
    for (const smalltalk::Token &token : smalltalk::tokenize(code)) {
        if (token.kind == smalltalk::Token::Kind::Comment)
            continue;
        const QStringView text = QStringView(code).mid(token.offset, token.length);
        if (token.kind != smalltalk::Token::Kind::Name)
            inTemporaries = text == u"|" && (previous == u"[" || previous == u"|");
        else if (inTemporaries || previous == u":")
            declared.append(text.toString());
        previous = text;
    }
    return declared;
}

} // namespace

Completions completionsAfter(const QString &before, const smalltalk::Names &names)
{
    if (smalltalk::isFormula(before))
        return formulaCompletionsAfter(before, names);
    using Kind = smalltalk::Token::Kind;
    const std::vector<smalltalk::Token> tokens = smalltalk::tokenize(before);
    const smalltalk::Token last = tokens.empty() ? smalltalk::Token() : tokens.back();
    const bool inWord = last.end() == before.size() && (last.kind == Kind::Name || last.kind == Kind::Reserved);
    if (last.unclosed)
        return {};
    Completions found{inWord ? before.mid(last.offset) : QString()};
    const QString context = before.chopped(found.typed.size());
    const std::size_t earlier = tokens.size() - (inWord ? 1 : 0);
    const QString previous = earlier > 0 ? before.mid(tokens[earlier - 1].offset, tokens[earlier - 1].length) : "";

    QMap<QString, QString> helpByWord;
    const auto offer = [&](const QString &word, const QString &help) {
        if (word.startsWith(found.typed, Qt::CaseInsensitive) && !helpByWord.contains(word))
            helpByWord.insert(word, help);
    };
    if (names.prefixes.contains(previous)) {
        for (const QString &name : names.slots)
            offer(name, {});
    } else if (expectsSelector(context)) {
        for (const smalltalk::SelectorHelp &each : smalltalk::selectorHelp()) {
            if (each.selector.front().isLetter())
                offer(each.selector, each.help);
        }
    } else if (previous != ":") {
        for (const QString &name : names.slots + names.constants.names() + names.prefixes + declaredNames(context) +
                                       smalltalk::builtInNames())
            offer(name, {});
    }
    for (const auto &[word, help] : helpByWord.asKeyValueRange())
        found.choices.append({word, help});
    return found;
}

} // namespace pinwatch
