#include "editor/forms/recording_peek.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "recordings/recording.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QFileInfo>

namespace pinwatch {

bool RecordingPeek::update(const Document &document, const Settings &settings)
{
    const Scope scope = document.scope();
    Settings request;
    QString problem;
    try {
        request = scope.resolve(readerOptions(document.catalog()) << Parameter{"file", Type::Path}, settings);
    } catch (const Error &error) {
        problem = error.message();
    }
    const QFileInfo file(request["file"].text());
    Settings stamped = request;
    stamped.set("stamp", Array{problem, file.size(), file.lastModified().toString(Qt::ISODateWithMs)});
    if (std::exchange(m_request, stamped) == stamped)
        return false;

    m_preview = {};
    m_problem = problem;
    if (file.filePath().isEmpty())
        return true;
    // Opening a pipe or a device could wait for ever.
    if (!file.isFile()) {
        m_problem = fill(Tr::tr("There is no file %1."), file.filePath());
        return true;
    }
    try {
        const QDeadlineTimer patience(std::chrono::seconds(5));
        m_preview = previewRecording(document.catalog(), file.filePath(), request, 50, [&] {
            if (patience.hasExpired())
                throw Error(Tr::tr("Looking into %1 takes too long."), file.filePath());
        });
    } catch (const Error &error) {
        m_problem = error.message();
    }
    return true;
}

} // namespace pinwatch
