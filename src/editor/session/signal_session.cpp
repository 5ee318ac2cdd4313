#include "editor/session/signal_session.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/own_files.h"
#include "editor/session/run_session.h"
#include "recordings/reader_choice.h"
#include "results/checked_files.h"
#include "suite/keys.h"
#include "suite/references.h"

#include <QDir>

namespace pinwatch {
namespace {

/// The file's name, with as many of its folders as tell it from the others.
QString labelAmong(const QString &path, const QStringList &paths)
{
    for (int parts = 1; parts < path.count('/'); ++parts) {
        QString label = path.section('/', -parts);
        if (std::ranges::none_of(paths,
                                 [&](const QString &other) { return other != path && other.endsWith('/' + label); }))
            return label;
    }
    return path.count('/') == 1 ? path.mid(1) : path;
}

ViewedFile referenceIn(const Arrangement &arrangement)
{
    const auto found = std::ranges::find_if(arrangement.files, &ViewedFile::isReference);
    return found == arrangement.files.end() ? ViewedFile() : *found;
}

std::optional<double> earliestTime(const QList<ViewedSignal> &signals)
{
    Extremes all;
    for (const ViewedSignal &signal : signals)
        all.add(signal.samples.extremes());
    return all.isEmpty() ? std::nullopt : std::optional(all.begin);
}

} // namespace

SignalSession::SignalSession(Document &document, RunSession &run) : m_document(document), m_run(run)
{
    m_refreshing.setSingleShot(true);
    connect(&m_refreshing, &QTimer::timeout, this, &SignalSession::refresh);
    connect(&document, &Document::changed, this, &SignalSession::followDocument);
    connect(&document, &Document::replaced, this, [this] {
        m_isLookedAt = false;
        m_arrangement = {};
        m_files.clear();
        setCursors({});
        refresh();
    });
    connect(&run, &RunSession::casesChanged, this, &SignalSession::followRun);
    connect(&run, &RunSession::finished, this, &SignalSession::refresh);
    connect(&run, &RunSession::cleared, this, [this] {
        m_shownCase.reset();
        m_isCaseChosen = false;
        refresh();
    });
    followDocument();
}

void SignalSession::arrange(const QString &text, const std::function<void(Arrangement &)> &change)
{
    Arrangement changed = m_arrangement;
    change(changed);
    if (changed != m_arrangement)
        m_document.edit(text, [&](Suite &suite) { suite.arrangement = changed.toSettings(); });
}

QString SignalSession::pathOf(const ViewedFile &viewed) const
{
    return QDir::cleanPath(QDir(m_document.folder()).absoluteFilePath(viewed.file));
}

qsizetype SignalSession::indexOfFile(const QString &path) const
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const auto found = std::ranges::find_if(m_files, [&](const File &each) { return each.loaded->path() == absolute; });
    return found == m_files.end() ? -1 : found - m_files.begin();
}

void SignalSession::open(const QStringList &paths)
{
    m_isLookedAt = true;
    for (const QString &path : paths) {
        const qsizetype index = indexOfFile(path);
        // Cursors that were set in other files would narrow the readings and the checks of this one.
        if (index < 0 || m_arrangement.files.at(index).isHidden)
            setCursors({});
        if (index >= 0)
            readAgain(index);
    }
    const auto takesDatabase = [this](const QString &path) {
        return takesOption(m_document.catalog(), path, "database");
    };
    QStringList databases;
    for (const QString &path : std::ranges::any_of(paths, takesDatabase) ? paths : QStringList()) {
        if (isBusDatabase(path))
            databases.append(portablePath(path, m_document.path()));
    }
    arrange(Tr::tr("Open %n Recording(s)", nullptr, int(paths.size())), [&](Arrangement &arrangement) {
        for (const QString &path : paths) {
            if (!databases.isEmpty() && isBusDatabase(path))
                continue;
            ViewedFile viewed{portablePath(path, m_document.path())};
            if (!databases.isEmpty() && takesDatabase(path))
                viewed.options.set("database",
                                   databases.size() == 1 ? Value(databases.first()) : Value::fromTexts(databases));
            if (const qsizetype index = indexOfFile(path); index >= 0)
                arrangement.files[index].isHidden = false;
            else if (!arrangement.files.contains(viewed))
                arrangement.files.append(viewed);
        }
    });
}

void SignalSession::setReference(const QString &path)
{
    const qsizetype index = indexOfFile(path);
    arrange(Tr::tr("Set the Reference"), [&](Arrangement &arrangement) {
        for (ViewedFile &each : arrangement.files)
            each.isReference = false;
        ViewedFile &viewed = index < 0
                                 ? arrangement.files.emplace_back(ViewedFile{portablePath(path, m_document.path())})
                                 : arrangement.files[index];
        viewed.isReference = true;
        viewed.isHidden = false;
    });
    if (index >= 0 && isSavedRunFile(path))
        readAgain(index);
}

void SignalSession::readAgain(qsizetype file)
{
    m_files[file] = load(m_arrangement.files.at(file));
    wantSignals();
    refresh();
}

void SignalSession::cancelLoading()
{
    for (const File &each : std::as_const(m_files))
        each.loaded->cancel();
}

void SignalSession::beginLooking()
{
    m_isLookedAt = true;
    wantSignals();
    refresh();
}

SignalSession::File SignalSession::load(const ViewedFile &viewed)
{
    File file{std::make_shared<LoadedFile>(m_document.catalog(), pathOf(viewed), viewed.options, m_document.folder()),
              ++m_lastSerial};
    connect(file.loaded.get(), &LoadedFile::changed, this, &SignalSession::refreshSoon);
    connect(file.loaded.get(), &LoadedFile::ended, this, [this, serial = file.serial] {
        const qsizetype index = std::ranges::find(m_files, serial, &File::serial) - m_files.begin();
        refresh();
        Q_EMIT fileEnded(index);
        if (m_arrangement.files.at(index).isReference)
            Q_EMIT referenceChanged();
    });
    return file;
}

void SignalSession::followDocument()
{
    const Arrangement before = std::exchange(m_arrangement, Arrangement::from(m_document.suite().arrangement));
    QList<File> unused = std::exchange(m_files, {});
    for (const ViewedFile &viewed : std::as_const(m_arrangement.files)) {
        const auto kept = std::ranges::find_if(unused, [&](const File &each) {
            return each.loaded->path() == pathOf(viewed) && each.loaded->options() == viewed.options;
        });
        m_files.append(kept == unused.end() ? load(viewed) : unused.takeAt(kept - unused.begin()));
    }
    wantSignals();
    // Also after other edits, as the plots show the probes' limits.
    refresh();
    if (referenceIn(before) != referenceIn(m_arrangement))
        Q_EMIT referenceChanged();
}

void SignalSession::followRun(const QList<int> &indices)
{
    const std::optional<int> before = m_shownCase;
    for (const int index : indices) {
        const CaseResult &result = *m_run.cases().constFind(index);
        if (m_isCaseChosen || (result.probes.isEmpty() && result.signals.isEmpty()))
            continue;
        if (!m_shownCase || result.verdict > m_run.cases().constFind(*m_shownCase)->verdict)
            m_shownCase = index;
    }
    if (m_shownCase != before)
        m_runSerial = ++m_lastSerial;
    if (m_shownCase && indices.contains(*m_shownCase))
        refreshSoon();
}

void SignalSession::showCase(int index)
{
    if (!m_run.cases().contains(index))
        return;
    m_isCaseChosen = true;
    if (std::exchange(m_shownCase, index) != index)
        m_runSerial = ++m_lastSerial;
    refresh();
}

QString SignalSession::recordedNameOf(const QString &probe) const
{
    for (const Diagram &diagram : m_document.suite().diagrams) {
        const Probe *found = named(diagram.probes, probe);
        const Step *step = found ? named(diagram.steps, found->pin.step) : nullptr;
        if (step && step->block == readingBlock && !found->pin.isControl)
            return found->pin.name;
    }
    return {};
}

void SignalSession::wantSignals()
{
    QStringList wanted{m_arrangement.lineUp.signal};
    for (const ArrangedPlot &plot : std::as_const(m_arrangement.plots))
        wanted << plot.signals << plot.against;
    for (qsizetype index = 0; index < m_files.size(); ++index) {
        const ViewedFile &viewed = m_arrangement.files.at(index);
        QStringList names = wanted;
        for (const Diagram &diagram : viewed.isReference ? m_document.suite().diagrams : QList<Diagram>()) {
            for (const Probe &probe : diagram.probes)
                names.append(probe.pin.name);
        }
        if (m_isLookedAt || viewed.isReference)
            m_files[index].loaded->want(names);
    }
}

const ViewedSignal *SignalSession::signalIn(const SignalSource &source, const QString &name) const
{
    const ViewedSignal *signal = named(source.signals, name);
    return signal || !source.isReference ? signal : named(source.signals, recordedNameOf(name));
}

std::optional<ViewedSignal> SignalSession::reference(const QString &name, const QString &caseName) const
{
    const auto source = std::ranges::find_if(m_sources, &SignalSource::isReference);
    if (source == m_sources.end())
        return {};
    const LoadedFile::Content &content = file(source->file).content();
    // In a recording, a probe's own name may be that of some other signal.
    const bool goesByPin = content.cases.isEmpty() && !m_run.probePath(name).isEmpty();
    const QList<ViewedSignal> signals = content.cases.value(caseName, content.signals);
    const ViewedSignal *signal = named(signals, goesByPin ? recordedNameOf(name) : name);
    return signal && signal->isWhole ? std::optional(*signal) : std::nullopt;
}

void SignalSession::refreshSoon()
{
    if (!m_refreshing.isActive())
        m_refreshing.start();
}

void SignalSession::refresh()
{
    m_refreshing.stop();
    QStringList paths;
    for (const File &each : std::as_const(m_files))
        paths.append(each.loaded->path());
    const CaseResult *result = m_shownCase ? m_run.caseWithIndex(*m_shownCase) : nullptr;

    m_sources.clear();
    for (qsizetype index = 0; index < m_files.size(); ++index) {
        const ViewedFile &viewed = m_arrangement.files.at(index);
        const LoadedFile::Content &content = file(index).content();
        const bool hasSameCase = result && content.cases.contains(result->name);
        // Such a source changes with the file and with the case.
        const qint64 serial = hasSameCase ? (m_runSerial << 32) + m_files[index].serial : m_files[index].serial;
        m_sources.append({labelAmong(paths[index], paths), index, serial,
                          hasSameCase ? content.cases[result->name] : content.signals, viewed.isHidden,
                          viewed.isReference});
    }
    if (result && m_isLookedAt) {
        QList<ViewedSignal> signals = signalsOfCase(*result);
        for (ViewedSignal &signal : signals) {
            signal.isGrowing = m_run.progress() && m_run.progress()->caseIndex == result->index;
            signal.isWhole = !signal.isGrowing;
        }
        m_sources.append({.label = fill(Tr::tr("Run: %1"), result->name), .serial = m_runSerial, .signals = signals});
    }
    lineUp();
    Q_EMIT changed();
}

void SignalSession::lineUp()
{
    const LineUp::By by = m_arrangement.lineUp.by;
    if (by == LineUp::By::Condition)
        searchCondition();
    // The first source on view keeps its own times, so that a lone file reads as it does in a report.
    std::optional<double> firstStart;
    std::optional<double> firstDate;
    QList<SignalSource *> shownFirst;
    for (SignalSource &source : m_sources)
        shownFirst.append(&source);
    std::ranges::stable_partition(shownFirst, [](const SignalSource *source) { return !source->isHidden; });
    for (SignalSource *each : std::as_const(shownFirst)) {
        SignalSource &source = *each;
        const LoadedFile::Content content = source.isRun() ? LoadedFile::Content() : file(source.file).content();
        const std::optional<double> start = content.start ? content.start : earliestTime(source.signals);
        if (!start)
            continue;
        firstStart = firstStart.value_or(*start);
        if (by == LineUp::By::Start) {
            source.shift = *firstStart - *start;
        } else if (by == LineUp::By::Condition) {
            const auto found = m_conditionTimes.constFind(source.serial);
            source.shift = -m_conditionTimes.value(source.serial).value_or(*start);
            if (found != m_conditionTimes.cend() && !*found)
                source.misplaced = fill(Tr::tr("In %1 it never holds, so that starts at 0."), source.label);
        } else if (content.dateOfZero) {
            firstDate = firstDate.value_or(*content.dateOfZero);
            source.shift = *content.dateOfZero - *firstDate;
        } else if (source.isRun() || file(source.file).state() != LoadedFile::State::Loading) {
            source.misplaced = fill(Tr::tr("%1 states no date, and keeps its own times."), source.label);
        }
    }
}

void SignalSession::searchCondition()
{
    const LineUp condition = m_arrangement.lineUp;
    QHash<qint64, ViewedSignal> signals;
    QStringList search{condition.signal, condition.relation, condition.value};
    for (const SignalSource &source : std::as_const(m_sources)) {
        const ViewedSignal *signal = signalIn(source, condition.signal);
        if (condition.value.isEmpty() || source.signals.isEmpty() || (signal && signal->isGrowing))
            continue;
        signals.insert(source.serial, signal ? *signal : ViewedSignal());
        search.append(fill("%1 %2", source.serial, signal ? signal->samples.size() : 0));
    }
    if (std::exchange(m_conditionSearch, search.join('\n')) == search.join('\n'))
        return;
    m_conditionJob.start([this, condition, signals](const BackgroundJob::Context &context) {
        QHash<qint64, std::optional<double>> times;
        for (const auto &[serial, signal] : signals.asKeyValueRange())
            times.insert(serial, firstTimeWhen(signal, condition.relation, condition.value, context.checkpoint));
        context.post([this, times] {
            m_conditionTimes = times;
            refresh();
        });
    });
}

double SignalSession::shiftOfRun() const
{
    return !m_sources.isEmpty() && m_sources.last().isRun() ? m_sources.last().shift : 0;
}

void SignalSession::setCursors(const TimeCursors &cursors)
{
    if (std::exchange(m_cursors, cursors) != cursors)
        Q_EMIT cursorsChanged();
}

} // namespace pinwatch
