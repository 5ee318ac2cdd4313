#include "editor/window/recovery.h"

#include "core/files.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/notice_bar.h"
#include "editor/window/suite_files.h"
#include "suite/suite_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace pinwatch {

Recovery::Recovery(Document &document, SuiteFiles &files, NoticeBar &notices)
    : m_document(document), m_files(files), m_notices(notices),
      m_copy(QDir(folder()).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")), m_lock(m_copy + ".lock")
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::writeCopy);
    connect(document.undoStack(), &QUndoStack::indexChanged, this, &Recovery::update);
    connect(document.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::update);
}

Recovery::~Recovery()
{
    QFile::remove(m_copy);
}

QString Recovery::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void Recovery::update()
{
    if (m_document.undoStack()->isClean()) {
        m_delay.stop();
        QFile::remove(m_copy);
        if (std::exchange(m_isFailing, false))
            m_notices.withdraw(m_copy);
    } else if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Recovery::keepNow()
{
    if (m_delay.isActive())
        writeCopy();
}

bool Recovery::writeCopy()
{
    QDir().mkpath(folder());
    if (!m_lock.isLocked())
        m_lock.tryLock();
    QJsonObject linked;
    for (const LinkedFile &file : m_files.linked().unsaved())
        linked.insert(file.path, QString::fromLatin1(file.text.toBase64()));
    const QJsonObject copy{{"path", m_document.path()},
                           {"linked", linked},
                           {"suite", QString::fromUtf8(suiteText(m_document.suite(), m_document.catalog()))},
                           {"saved", QString::fromLatin1(m_files.savedText().toBase64())}};
    try {
        writeFile(m_copy, QJsonDocument(copy).toJson(), m_document.path());
    } catch (const Error &error) {
        if (!std::exchange(m_isFailing, true)) {
            const QString text = Tr::tr("Your latest changes have no copy for recovery, so save them soon: %1");
            m_notices.post(m_copy, fill(text, error.message()), {{Tr::tr("OK")}});
        }
        // There may be room later.
        m_delay.start();
        return false;
    }
    if (std::exchange(m_isFailing, false))
        m_notices.withdraw(m_copy);
    return true;
}

void Recovery::offerLeftovers()
{
    for (const QFileInfo &copy : QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        offer(copy.filePath());
}

void Recovery::offer(const QString &copy)
{
    // The lock lives as long as the notice, so that no other window offers the same copy.
    const auto lock = std::make_shared<QLockFile>(copy + ".lock");
    lock->setStaleLockTime(0);
    QFile file(copy);
    // On a full disk no lock can be written, and that must not hide the work.
    const bool isTaken = !lock->tryLock() && lock->error() == QLockFile::LockFailedError;
    if (copy == m_copy || isTaken || !file.open(QIODevice::ReadOnly))
        return;
    const QJsonObject content = QJsonDocument::fromJson(file.readAll()).object();
    const QString path = content["path"].toString();
    const auto discard = [copy, lock] { QFile::remove(copy); };
    const auto recover = [=, this] {
        Linking linking;
        for (const QString &file : content["linked"].toObject().keys())
            linking.texts.insert(file, QByteArray::fromBase64(content["linked"][file].toString().toLatin1()));
        const LoadedSuite loaded =
            parseSuite(content["suite"].toString().toUtf8(), path, m_document.catalog(), linking);
        if (!loaded.suite) {
            showFailure(&m_notices, fill(Tr::tr("The work in %1 cannot be recovered."), copy),
                        loaded.diagnostics.value(0).message);
        } else if (m_files.confirmDiscard()) {
            m_files.resume(*loaded.suite, path, QByteArray::fromBase64(content["saved"].toString().toLatin1()));
            if (writeCopy())
                discard();
        }
    };
    const QString time = QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat);
    const QString name = path.isEmpty() ? Tr::tr("Untitled") : QFileInfo(path).fileName();
    m_notices.post(copy, fill(Tr::tr("Pinwatch ended with unsaved changes to %1 (%2)."), name, time),
                   {{Tr::tr("Recover"), recover}, {Tr::tr("Discard"), discard}});
}

} // namespace pinwatch
