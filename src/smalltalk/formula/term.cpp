#include "smalltalk/formula/term.h"

namespace pinwatch::smalltalk::formula {

Syntax literalSyntax(Value value)
{
    return {.kind = Syntax::Kind::Literal, .literal = std::move(value)};
}

Syntax variableSyntax(const Word &name)
{
    return {.kind = Syntax::Kind::Variable, .offset = name.offset, .names = {name}};
}

Syntax blockSyntax(Syntax statement)
{
    Syntax block{.kind = Syntax::Kind::Block};
    block.parts.push_back(std::move(statement));
    return block;
}

void appendMessage(Syntax &receiver, MessageSyntax message)
{
    if (receiver.kind != Syntax::Kind::Chain) {
        Syntax chain{.kind = Syntax::Kind::Chain, .offset = receiver.offset};
        chain.parts.push_back(std::move(receiver));
        receiver = std::move(chain);
    }
    receiver.messages.push_back(std::move(message));
}

void applyConversion(Syntax &syntax, const Conversion &conversion)
{
    if (!conversion.changesNumbers())
        return;
    if (syntax.kind == Syntax::Kind::Literal)
        syntax.literal = conversion(syntax.literal);
    else
        appendMessage(syntax, {.conversion = conversion});
}

} // namespace pinwatch::smalltalk::formula
