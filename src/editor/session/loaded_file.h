#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"
#include "editor/session/background_job.h"
#include "editor/session/viewed_signal.h"

#include <QSet>

#include <list>

namespace pinwatch {

/// A recording or a saved run, read in the background. What has been read so far can be looked at.
///
/// One pass through a recording reads a few dozen signals. The others of a wide file are read when they are wanted.
/// Of a bus log, only those are read that are wanted, and a few to begin with.
class LoadedFile : public QObject {
    Q_OBJECT
public:
    enum class State { Loading, Loaded, Cancelled, Failed };

    struct Content {
        QList<ViewedSignal> signals;
        std::optional<double> start; ///< The time of its first row
        std::optional<double> dateOfZero;
        Diagnostics remarks;
        QHash<QString, QList<ViewedSignal>> cases; ///< Of a saved run. `signals` are those of its best case
    };

    /// Nothing is read before the first want(). Paths among the options start at `folder`.
    LoadedFile(const Catalog &catalog, QString path, Settings options, const QString &folder = {});

    const QString &path() const { return m_path; }
    const Settings &options() const { return m_options; }
    const Content &content() const { return m_content; }
    State state() const;
    /// Why it failed.
    const QString &problem() const { return m_problem; }
    /// While it is loading, if its reader can tell.
    std::optional<double> shareRead() const;

    /// Names that it lacks are passed over.
    void want(const QStringList &names);
    void cancel();

Q_SIGNALS:
    void changed();
    /// A pass has come to the end of the file, or has failed.
    void ended();

private:
    struct Pass {
        BackgroundJob job;
        std::optional<double> share;
        bool hasEnded = false;
    };
    struct News;
    class Gatherer;

    Pass &addPass();
    void readRecording(const std::vector<int> &indices);
    void readSavedRun();
    void list(const QList<ViewedSignal> &signals, const std::vector<int> &indices);
    void absorb(Pass &pass, const News &news);
    void stop(State state);

    const Catalog &m_catalog;
    const QString m_path;
    const Settings m_options;
    const Settings m_readerOptions; ///< With absolute paths
    Content m_content;
    QStringList m_wanted;
    QSet<int> m_taken; ///< The signals that some pass reads
    std::optional<State> m_stoppedAs;
    QString m_problem;
    std::list<Pass> m_passes;
};

} // namespace pinwatch
