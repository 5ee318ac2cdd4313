#include "editor/session/run_choice.h"

#include "core/tr.h"
#include "editor/document/document.h"

#include <QDir>

namespace pinwatch {

RunChoice RunChoice::ofSelection(const SuitePaths &selection)
{
    RunChoice choice;
    choice.m_selection = selection;
    return choice;
}

RunChoice RunChoice::ofFiles(const Document &document, const QList<CaseInput> &inputs, const QStringList &files)
{
    RunChoice choice;
    choice.m_files = files;
    for (const CaseInput &input : inputs)
        choice.m_caseNames.append(input.caseName);
    choice.m_replacedFile = fileOfInput(inputs.first(), document.scope());
    return choice;
}

RunRequest RunChoice::requestFor(const Document &document) const
{
    if (isWholePlan())
        return {document.suite()};
    if (m_files.isEmpty())
        return runOfSelection(document.suite(), m_selection);
    const Scope scope = document.scope();
    const auto wasChosen = [&](const CaseInput &input) {
        return m_caseNames.contains(input.caseName) && fileOfInput(input, scope) == m_replacedFile;
    };
    // The whole group, so that a case that was added since checks the files too.
    for (const QList<CaseInput> &group : inputGroups(document.suite(), {})) {
        if (std::ranges::any_of(group, wasChosen))
            return runOverFiles(document.suite(), group, m_files);
    }
    throw Error(Tr::tr("The suite no longer reads %1, which the chosen files stood in for."),
                QDir::toNativeSeparators(m_replacedFile));
}

bool RunChoice::appliesTo(const Document &document) const
{
    try {
        requestFor(document);
        return true;
    } catch (const Error &) {
        return false;
    }
}

} // namespace pinwatch
