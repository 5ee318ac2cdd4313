#pragma once

#include "editor/session/loaded_file.h"
#include "editor/session/time_cursors.h"
#include "suite/arrangement.h"

#include <QTimer>

namespace pinwatch {

class Document;
class RunSession;

/// Where signals come from: a file of the arrangement, or a case of the latest run.
struct SignalSource {
    QString label;
    qsizetype file = -1; ///< Its index in the arrangement
    /// Changes when its signals are replaced, as opposed to growing.
    qint64 serial = 0;
    QList<ViewedSignal> signals;
    bool isHidden = false;
    bool isReference = false;
    double shift = 0;  ///< Added to its times, to line it up
    QString misplaced; ///< Why it could not be lined up as was asked

    bool isRun() const { return file < 0; }
};

/// The signals that a window can show: of the files in the suite's arrangement, and of the latest run.
class SignalSession : public QObject {
    Q_OBJECT
public:
    SignalSession(Document &document, RunSession &run);

    const Arrangement &arrangement() const { return m_arrangement; }
    /// One undo step.
    void arrange(const QString &text, const std::function<void(Arrangement &)> &change);
    /// One that is there already is shown and read again.
    void open(const QStringList &paths);
    /// Makes the file the one reference, and adds it if need be.
    void setReference(const QString &path);
    void readAgain(qsizetype file);
    void cancelLoading();
    /// Until somebody looks, only the reference is read.
    void beginLooking();

    /// The files in their order, then the run if there is one.
    const QList<SignalSource> &sources() const { return m_sources; }
    const LoadedFile &file(qsizetype index) const { return *m_files[index].loaded; }
    /// -1 if it is not in the arrangement.
    qsizetype indexOfFile(const QString &path) const;
    /// Null if the source lacks it. For a probe's name, a reference recording gives the signal that the probe is on.
    const ViewedSignal *signalIn(const SignalSource &source, const QString &name) const;
    /// What to draw behind a probe's or a signal's curve in that case; nothing if there is no such reference.
    std::optional<ViewedSignal> reference(const QString &name, const QString &caseName) const;

    /// The index of the case whose signals are listed: the chosen one, or else the worst.
    std::optional<int> shownCase() const { return m_shownCase; }
    void showCase(int index);

    /// In the time that the sources are lined up on.
    const TimeCursors &cursors() const { return m_cursors; }
    void setCursors(const TimeCursors &cursors);
    /// The same, in the time of the run's own samples.
    TimeCursors cursorsOfRun() const { return m_cursors.shifted(-shiftOfRun()); }
    void setCursorsOfRun(const TimeCursors &cursors) { setCursors(cursors.shifted(shiftOfRun())); }

Q_SIGNALS:
    /// The arrangement or the sources. It is merged while they grow.
    void changed();
    void referenceChanged();
    /// A check was made while these recordings, which all have its signal, were on view.
    void checkMadeFor(const QStringList &files);
    void cursorsChanged();
    /// The file has been read, with whatever remarks, or has failed.
    void fileEnded(qsizetype index);

private:
    struct File {
        std::shared_ptr<LoadedFile> loaded;
        qint64 serial = 0;
    };

    File load(const ViewedFile &viewed);
    QString pathOf(const ViewedFile &viewed) const;
    void followDocument();
    void followRun(const QList<int> &indices);
    void wantSignals();
    QString recordedNameOf(const QString &probe) const;
    void refresh();
    void refreshSoon();
    void lineUp();
    void searchCondition();
    double shiftOfRun() const;

    Document &m_document;
    RunSession &m_run;
    Arrangement m_arrangement;
    QList<File> m_files;
    QList<SignalSource> m_sources;
    qint64 m_lastSerial = 0;
    qint64 m_runSerial = 0;
    std::optional<int> m_shownCase;
    bool m_isCaseChosen = false;
    bool m_isLookedAt = false;
    TimeCursors m_cursors;
    QTimer m_refreshing;

    QString m_conditionSearch;                             ///< What the times below are the answer to
    QHash<qint64, std::optional<double>> m_conditionTimes; ///< By serial
    BackgroundJob m_conditionJob;
};

} // namespace pinwatch
