#include "blocks/process/process_tree.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSet>
#include <QThread>

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace pinwatch::blocks {
namespace {

struct LivingProcess {
    pid_t id;
    pid_t parent;
    pid_t session;
};

std::vector<LivingProcess> livingProcesses()
{
    std::vector<LivingProcess> all;
    for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        QFile file("/proc/" + id + "/stat");
        const QByteArray status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        // "id (name) state parent group session ...", where the name may hold anything.
        const QByteArrayList fields = status.mid(status.lastIndexOf(')') + 2).split(' ');
        if (fields.size() > 3 && fields[0] != "Z")
            all.push_back({id.toInt(), fields[1].toInt(), fields[3].toInt()});
    }
    return all;
}

/// Those that were `known` count even if the death of a parent has since cut them off from the leader.
QSet<pid_t> livingTree(pid_t leader, const QSet<pid_t> &known)
{
    const std::vector<LivingProcess> all = livingProcesses();
    QSet<pid_t> tree;
    for (qsizetype before = -1; before != tree.size();) {
        before = tree.size();
        for (const LivingProcess &each : all) {
            if (each.session == leader || known.contains(each.id) || tree.contains(each.parent))
                tree.insert(each.id);
        }
    }
    return tree;
}

} // namespace

void becomeSessionLeader(qint64 parent)
{
    ::setsid();
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (::getppid() != parent)
        ::_exit(EXIT_FAILURE);
}

bool hasGroupMembers(qint64 leader)
{
    return ::kill(-pid_t(leader), 0) == 0;
}

void endProcessTree(qint64 leader)
{
    using namespace std::chrono_literals;
    QSet<pid_t> tree = livingTree(pid_t(leader), {});
    // Parents first: a script whose child ended first would go on, or end, without having cleaned up.
    QList<pid_t> oldestFirst = tree.values();
    std::ranges::sort(oldestFirst, {}, [&](pid_t id) { return std::pair(id < leader, id); }); // Ids wrap around
    for (const pid_t id : std::as_const(oldestFirst))
        ::kill(id, SIGTERM);
    const QDeadlineTimer grace(250ms);
    // One that is stuck in a driver, or belongs to another user, cannot be killed and must not hold up the teardown.
    const QDeadlineTimer patience(2s);
    while (!tree.isEmpty() && !patience.hasExpired()) {
        QThread::msleep(2);
        tree = livingTree(pid_t(leader), tree);
        for (const pid_t id : grace.hasExpired() ? tree : QSet<pid_t>())
            ::kill(id, SIGKILL);
    }
    ::kill(-pid_t(leader), SIGKILL);
}

} // namespace pinwatch::blocks
