#include "core/error.h"
#include "core/files.h"
#include "core/message_of.h"
#include "core/tr.h"
#include "store/run_file.h"
#include "store/saved_run.h"

namespace pinwatch {
namespace {

QString cannotWrite(const QString &path, const std::exception &cause)
{
    return fill(Tr::tr("cannot write %1: %2"), path, messageOf(cause));
}

} // namespace

SavedRunWriter::SavedRunWriter(QString path) : m_path(std::move(path))
{
    if (!attempt([&] { m_file = std::make_unique<saved::RunFile>(m_path); }))
        throw Error(m_failure);
}

SavedRunWriter::~SavedRunWriter() = default;

void SavedRunWriter::runStarted(const RunInfo &info)
{
    m_hasBegun = attempt([&] {
        m_file->begin(info);
        m_file->publish();
    });
}

void SavedRunWriter::caseFinished(const CaseResult &result)
{
    if (!m_hasBegun)
        return;
    m_unsaved.erase(result.index);
    if (attempt([&] { m_file->put(result); }))
        attempt([&] { putUnsaved(); });
    else
        m_unsaved[result.index] = result;
}

/// The disk may have room again by now, or another program may have let go of the file.
void SavedRunWriter::putUnsaved()
{
    for (; !m_unsaved.empty(); m_unsaved.erase(m_unsaved.begin()))
        m_file->put(m_unsaved.begin()->second);
}

void SavedRunWriter::runFinished(const RunResult &run)
{
    const auto complete = [&] {
        putUnsaved();
        m_file->finish(run);
    };
    if (m_hasBegun && attempt(complete))
        m_failure.clear();
    m_file.reset();
    m_hasBegun = false;
}

bool SavedRunWriter::attempt(const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const std::exception &cause) {
        m_failure = cannotWrite(m_path, cause);
        return false;
    }
}

void saveRun(const RunResult &run, const QString &path)
{
    try {
        saved::RunFile file(path);
        for (const CaseResult &result : run.cases)
            file.put(result);
        file.finish(run);
        file.publish();
    } catch (const Error &cause) {
        throw Error(cannotWrite(path, cause));
    }
}

void moveSavedRun(const QString &from, const QString &to)
{
    try {
        const QString target = saved::targetOf(to);
        if (QFile file(from); file.open(QIODevice::ReadOnly))
            copyAccessRights(target, file.handle());
        saved::moveIntoPlace(from, target);
    } catch (const Error &cause) {
        throw Error(cannotWrite(to, cause));
    }
}

} // namespace pinwatch
