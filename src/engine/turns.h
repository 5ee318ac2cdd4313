// Order on the bench: a set point stays until what it set off has been measured.
//
// "All that a value sets off happens before its source writes the next" comes for free until a step waits. Across
// waits it is kept here, for the steps whose order the outside world notices. Such a step has *followers*: the steps on
// the paths from it to one that looks at the outside world. It waits for its turn while one of them is busy.

#pragma once

#include "core/catalog.h"
#include "suite/suite.h"

#include <unordered_map>
#include <unordered_set>

namespace pinwatch {

class StepRun;

/// How a step, or any step of the diagram that it runs, touches the outside world.
struct Contact {
    bool usesBench = false; ///< A device, a program or the operator
    bool readsFile = false;
    bool writesFile = false;
    QStringList devices; ///< Those that it uses itself, as far as they are known before it fires

    bool acts() const { return usesBench || writesFile; }
    bool looks() const { return usesBench || readsFile; }
};

/// Decides for all the diagrams of one engine, since a set point and its reading may be in different ones.
class Turns {
public:
    Turns(const Suite &suite, const Catalog &catalog) : m_suite(suite), m_catalog(catalog) {}

    Contact contactOf(const Step &step);
    /// Whether a step that has just become a source is a sweep, which takes turns for each of its values.
    bool isSweep(StepRun &source);

    /// False if the step has to wait. It is then visited again when that may be over.
    bool admit(StepRun &step);
    bool hasWaitingSteps() const { return !m_waiting.empty(); }
    /// Ends the waits that have lost their reason. False if there was none.
    bool release();

private:
    using Steps = std::vector<StepRun *>;
    using StepSet = std::unordered_set<const StepRun *>;

    struct Followers {
        Steps inOrder;
        StepSet all;
    };

    const Followers &followersOf(StepRun &step);
    Followers findFollowers(StepRun &step);
    bool shareFollower(StepRun &one, StepRun &other);
    const QStringList &devicesClaimedBy(StepRun &step);
    bool isRival(StepRun &other, StepRun &step);
    bool setsDevice(const StepRun &step) const;
    bool mayBeEndless(const StepRun &step) const;
    bool needsCancelFrom(const StepRun &asker, const StepRun &step) const;
    void addBusyFollowers(StepRun &leader, const StepRun &asker, Steps &blockers);
    Steps blockersOf(StepRun &step);
    bool waitsForMotion(StepRun &step, StepSet &asked);

    const Suite &m_suite;
    const Catalog &m_catalog;
    QHash<QString, Contact> m_contactOfDiagram;
    std::unordered_map<const StepRun *, Followers> m_followers;
    std::unordered_map<const StepRun *, QStringList> m_claimedDevices;
    Steps m_claimants; ///< The steps that claim a device and have fired
    Steps m_waiting;   ///< The longest first
};

} // namespace pinwatch
