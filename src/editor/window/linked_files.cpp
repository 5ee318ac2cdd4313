#include "editor/window/linked_files.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/widgets/notice_bar.h"
#include "results/sources.h"

#include <QFileInfo>
#include <QSettings>
#include <QTimer>

namespace pinwatch {
namespace {

std::optional<QByteArray> linkedTextOnDisk(const QString &path)
{
    try {
        return readLinkedFile(path);
    } catch (const Error &) {
        return std::nullopt;
    }
}

QStringList linkedPathsOf(const Suite &suite)
{
    QStringList paths = linkedOf(suite).unreadable;
    for (const LinkedFile &file : linkedOf(suite).files)
        paths.append(file.path);
    paths.removeDuplicates();
    return paths;
}

} // namespace

LinkedFiles::LinkedFiles(Document &document, NoticeBar &notices) : m_document(document), m_notices(notices)
{
    // A watcher loses a file that is replaced, and never hears of one that is yet to come or on another machine.
    auto *poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, &LinkedFiles::followDisk);
    poll->start(1000);
    connect(&document, &Document::aboutToRun, this, &LinkedFiles::followDisk);
    connect(&document, &Document::changed, this, &LinkedFiles::noteNewFiles);
}

QString LinkedFiles::station()
{
    return QSettings().value("station").toString();
}

void LinkedFiles::setStation(const QString &path)
{
    QSettings().setValue("station", path.isEmpty() ? path : linkedPath(path));
}

void LinkedFiles::restart()
{
    for (const QString &path : std::exchange(m_known, {}).keys())
        m_notices.withdraw(path);
    noteNewFiles();
}

void LinkedFiles::noteNewFiles()
{
    for (const QString &path : linkedPathsOf(m_document.suite())) {
        if (m_known.contains(path))
            continue;
        const QString stamp = sourceAt(path).stamp;
        const std::optional<QByteArray> text = linkedTextOnDisk(path);
        m_known.insert(path, {text, text, stamp});
    }
}

void LinkedFiles::followDisk()
{
    if (const QString path = station();
        (path.isEmpty() ? path : linkedPath(path)) != linkedOf(m_document.suite()).stationPath) {
        m_known.remove(path);
        m_document.relink([&](const Suite &, Linking &linking) {
            linking.station = path;
            linking.texts.remove(path);
            return true;
        });
    }
    // Also those that only undo can bring back.
    for (const QString &path : m_known.keys())
        followFile(path);
}

void LinkedFiles::followFile(const QString &path)
{
    const QString stamp = sourceAt(path).stamp;
    if (std::exchange(m_known[path].stamp, stamp) == stamp)
        return;
    const std::optional<QByteArray> text = linkedTextOnDisk(path);
    const QList<LinkedFile> edited = unsaved();
    const bool isEdited = std::ranges::find(edited, path, &LinkedFile::path) != edited.end();
    if (text == m_known[path].onDisk)
        return m_notices.withdraw(path);
    if (!isEdited)
        return takeFromDisk(path, false);
    m_notices.post(
        path,
        fill(Tr::tr("Another program has changed %1, which has unsaved changes here."), QFileInfo(path).fileName()),
        {{Tr::tr("Reload"), [=, this] { takeFromDisk(path, true); }},
         {Tr::tr("Keep Mine"), [=, this] { keepOwn(path); }}});
}

void LinkedFiles::takeFromDisk(const QString &path, bool dropsEdits)
{
    const std::optional<QByteArray> before = m_known[path].saved;
    const std::optional<QByteArray> text = linkedTextOnDisk(path);
    m_known[path] = {text, text, m_known[path].stamp};
    m_notices.withdraw(path);
    // States of the undo history that have edits of their own keep them.
    m_document.relink([&](const Suite &suite, Linking &linking) {
        if (linking.texts.contains(path) ? linking.texts[path] != before : !linkedOf(suite).unreadable.contains(path))
            return false;
        linking.texts.remove(path);
        return true;
    });
    if (!dropsEdits)
        return;
    m_document.edit(Tr::tr("Reload"), [&](Suite &suite) {
        Linking linking = linkingOf(suite, m_document.catalog());
        linking.texts.remove(path);
        linkFiles(suite, m_document.path(), m_document.catalog(), linking);
    });
    Q_EMIT m_document.reloaded();
}

void LinkedFiles::keepOwn(const QString &path)
{
    const std::optional<QByteArray> text = linkedTextOnDisk(path);
    m_known[path] = {text, text, m_known[path].stamp};
    m_document.undoStack()->resetClean();
}

QList<LinkedFile> LinkedFiles::unsaved() const
{
    QList<LinkedFile> files;
    for (const LinkedFile &file : linkedFilesNow(m_document.suite(), m_document.catalog())) {
        const bool isListed = std::ranges::find(files, file.path, &LinkedFile::path) != files.end();
        if (file.role != LinkedFile::station && !isListed && m_known.value(file.path).saved != file.text)
            files.append(file);
    }
    return files;
}

QStringList LinkedFiles::inConflict() const
{
    QStringList names;
    for (const LinkedFile &file : unsaved()) {
        const std::optional<QByteArray> text = linkedTextOnDisk(file.path);
        if (text && text != m_known.value(file.path).onDisk)
            names.append(QFileInfo(file.path).fileName());
    }
    return names;
}

QStringList LinkedFiles::save()
{
    QStringList backups;
    for (const LinkedFile &file : unsaved()) {
        backups.append(saveLinkedFile(file, m_document.catalog(), linkedTextOnDisk(file.path).value_or(file.text)));
        m_known[file.path] = {file.text, linkedTextOnDisk(file.path), sourceAt(file.path).stamp};
        m_notices.withdraw(file.path);
    }
    backups.removeAll(QString());
    return backups;
}

} // namespace pinwatch
