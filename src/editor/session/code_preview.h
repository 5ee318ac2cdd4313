#pragma once

#include "editor/session/background_job.h"
#include "series/figure.h"
#include "suite/path.h"
#include "suite/suite.h"

#include <QHash>
#include <QTimer>

namespace pinwatch {

class Document;
class RunSession;

/// The signals that the code of a form is tried on.
struct PreviewSource {
    /// The trace step whose case names the recordings. Empty if there are only `seen`.
    SuitePath step;
    /// What probes saw in the latest run.
    QList<Curve> seen;
    /// For the code of a probe step: the signal that it calls `value`, and the probe's own unit.
    QString valueSignal;
    QString valueUnit;
};

/// What the probe saw in the first case of the latest run that kept all its values.
std::optional<PreviewSource> previewOfProbe(const RunSession &run, const Probe &probe);
/// For the trace step at `path`. Without a run, there are only the case's recordings.
PreviewSource previewOfStep(const RunSession *run, const Suite &suite, const SuitePath &path, bool isProbe);

/// Says what code gives on a recording. It reads and calculates on another thread, once the typing pauses.
class CodePreview : public QObject {
    Q_OBJECT
public:
    explicit CodePreview(const Document &document);

    /// Whatever was asked for earlier is dropped. Without code, only the units are found.
    void request(const PreviewSource &source, const QString &code);

Q_SIGNALS:
    /// `text` is empty if there is nothing to say. `units` are those of the signals, by name.
    void ready(const QString &text, const QHash<QString, QString> &units);

private:
    class Loaded;
    void start();

    const Document &m_document;
    PreviewSource m_source;
    QString m_code;
    QTimer m_pause;
    /// Only the job's thread looks into it.
    std::shared_ptr<Loaded> m_loaded;
    BackgroundJob m_job;
};

} // namespace pinwatch
