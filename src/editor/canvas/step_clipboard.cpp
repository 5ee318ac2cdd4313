#include "editor/canvas/step_clipboard.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "suite/references.h"
#include "suite/suite_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace pinwatch {
namespace {

/// Beside copied steps: the file that they are from, where their relative paths start.
const QString originFormat = QStringLiteral("application/x-pinwatch-origin");

} // namespace

void copyToClipboard(const Suite &fragment, const Document &document)
{
    auto data = std::make_unique<QMimeData>();
    data->setText(QString::fromUtf8(suiteText(fragment, document.catalog())));
    data->setData(originFormat, document.path().toUtf8());
    QGuiApplication::clipboard()->setMimeData(data.release());
}

Suite fragmentInClipboard(const Document &document)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    std::optional<Suite> fragment;
    if (data)
        fragment = parseSuite(data->text().toUtf8(), {}, document.catalog()).suite;
    if (!fragment || fragment->diagrams.isEmpty())
        throw Error(Tr::tr("The clipboard holds no steps."));
    if (data->hasFormat(originFormat))
        rebasePaths(*fragment, document.catalog(), QString::fromUtf8(data->data(originFormat)), document.path());
    return *fragment;
}

} // namespace pinwatch
