// Runs that wait for their store: a folder for each store, and a file for each run.
//
// It needs no lock. A file appears whole or not at all, it is removed only once the store has the run, and the store
// takes a run only once. So any number of programs may deliver at once, and any of them may be killed.

#pragma once

#include "history/store.h"

namespace pinwatch::history {

class Spool {
public:
    explicit Spool(const Address &store);

    const QString &folder() const { return m_folder; }
    /// The files, oldest run first.
    QStringList waiting() const;

    /// Answers the file. Throws if it cannot be written.
    QString put(const Record &record) const;

    struct Delivery {
        QStringList files;    ///< Those whose runs the store did not have before
        QStringList problems; ///< Of files that stay behind, each as a sentence
    };
    /// Throws if the store fails. What has not been delivered then waits on.
    Delivery deliverTo(Store &store) const;

private:
    QString m_folder;
};

} // namespace pinwatch::history
