// From a curve on view to a probe in the suite.

#pragma once

#include "editor/session/viewed_signal.h"
#include "series/figure.h"
#include "suite/path.h"

namespace pinwatch {

class Document;
class SignalSession;
struct ShownCurve;

namespace measures {
struct Measure;
}

/// A probe that the samples would pass, and others could fail.
struct CheckOffer {
    QString text;
    QString type;
    Settings settings;
    /// Of trace step, if it is no probe of that `type`.
    QString kind;
    /// The user has yet to write the code under this key. It begins with the signal's name.
    QString unwritten;
    /// Texts, such as "SNA", during which nothing is judged.
    Array excused;
};

QList<CheckOffer> offersFor(const ViewedSignal &signal, const Readings &readings);
/// For a measure that gave `value`, of a signal whose values span `swing` within so many `seconds`. A lower
/// limit goes by `least`, if the value is the greatest of several.
QList<CheckOffer> offersFor(const measures::Measure &measure, double value, const QString &unit, double swing,
                            double seconds, std::optional<double> least = {});
/// Why no check can be made of the curve; empty if one can.
QString hindranceToChecking(const SignalSession &session, const ShownCurve &curve);

/// What is to be checked.
struct CheckSubject {
    QString signal;
    /// Its recording, as an absolute path, and how that is read.
    QString file;
    Settings options;
    /// Without a file: the case whose run had the signal, as a probe's pin or in its analysis.
    SuitePath planCase;
    /// In the signal's own time. It may be endless.
    std::optional<Span> time;
    /// Other open recordings with that signal. A case that reads one of them takes the check, so that one test results.
    QStringList likeFiles;
    /// Other signals of the file, for code that is yet to be written.
    QStringList neighbours;
};

/// Adds the probe as one undo step, with whatever variable, step and case it needs, and selects it. The answer is its
/// name. Throws if the suite no longer has the case.
QString addCheck(Document &document, const CheckSubject &subject, const CheckOffer &offer);

/// Whether a step or a case's signal reads that file with other options than these.
bool isReadOtherwise(const Document &document, const QString &file, const Settings &options);

struct ProbeLimits {
    SuitePath probe;
    Band band;
};

/// The limits of all the probes that judge the whole of this signal, the selected probe first and then the latest. If
/// none reads this very file, those of other files count: any file can take the place of the one that a step names.
QList<ProbeLimits> limitsOn(const Document &document, const QString &file, const ViewedSignal &signal);

} // namespace pinwatch
