#include "core/files.h"

#include "core/error.h"
#include "core/tr.h"

#include <QFileInfo>

#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace pinwatch {

void writeFile(const QString &path, const QByteArray &content, const QString &model)
{
    WholeFile file(path, model);
    file.write(content);
    file.commit();
}

WholeFile::WholeFile(const QString &path, const QString &model) : m_file(path)
{
    const QFileInfo old(path);
    if (old.exists() && !old.isFile())
        fail(Tr::tr("it is not an ordinary file"));
    if (!m_file.open(QIODevice::WriteOnly))
        fail(m_file.errorString());
    copyAccessRights(old.exists() ? path : model, m_file.handle());
}

void WholeFile::write(QByteArrayView bytes)
{
    if (const int problem = writeAll(m_file.handle(), bytes); problem != 0)
        fail(qt_error_string(problem));
}

void WholeFile::commit()
{
    // A network drive or a quota may refuse the bytes only now, which QSaveFile overlooks.
    if (::fsync(m_file.handle()) != 0 && errno != EINVAL)
        fail(qt_error_string(errno));
    if (!m_file.commit())
        fail(m_file.errorString());
}

void WholeFile::fail(const QString &cause)
{
    const QString message = fill(Tr::tr("cannot write %1: %2"), m_file.fileName(), cause);
    m_file.cancelWriting();
    throw Error(message);
}

int writeAll(int descriptor, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        if (const ssize_t count = ::write(descriptor, bytes.data(), bytes.size()); count >= 0)
            bytes = bytes.sliced(count);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

void copyAccessRights(const QString &model, int descriptor)
{
    const QByteArray name = QFile::encodeName(model);
    struct stat rights {};
    if (model.isEmpty() || ::stat(name, &rights) != 0)
        return;
    // Only root can give a file away, and what one group was allowed must not pass to another.
    const bool hasGroup =
        ::fchown(descriptor, rights.st_uid, rights.st_gid) == 0 || ::fchown(descriptor, uid_t(-1), rights.st_gid) == 0;
    constexpr const char *accessList = "system.posix_acl_access";
    QByteArray entries(XATTR_SIZE_MAX, Qt::Uninitialized);
    if (const ssize_t size = ::getxattr(name, accessList, entries.data(), entries.size()); size > 0)
        ::fsetxattr(descriptor, accessList, entries.constData(), size, 0);
    else
        ::fremovexattr(descriptor, accessList);
    const mode_t asOthers = (rights.st_mode & S_IRWXO) << 3;
    ::fchmod(descriptor, rights.st_mode & (S_IRWXU | S_IRWXO | (hasGroup ? S_IRWXG : asOthers)));
}

} // namespace pinwatch
