#include "editor/operator/shift.h"

#include "core/tr.h"
#include "editor/operator/unit_reports.h"
#include "editor/operator/unit_verdict.h"
#include "history/spool.h"
#include "presentation/causes.h"
#include "results/warnings.h"

namespace pinwatch {
namespace {

struct FiledUnit {
    Shift::Unit unit;
    history::Record record;
};

/// Into the spool, which waits for no server, or else straight into the store. Answers why neither can be done.
QStringList putOnRecord(const history::Address &store, const history::Record &record)
{
    try {
        history::Spool(store).put(record);
        return {};
    } catch (const Error &) {
        const history::Kept kept = history::keep(store, record);
        return kept.place == history::Kept::Place::Nowhere ? kept.warnings : QStringList();
    }
}

FiledUnit fileUnit(RunResult run, const QString &serial, const Suite &suite, const OperatorSetup &setup)
{
    requireScannedSerial(run, serial);
    const QStringList omissions = run.verdict == Verdict::Success ? omissionsOf(run, suite) : QStringList();
    if (!setup.allowsSkips)
        withholdPass(run, omissions);
    if (const QString reason = history::whyUndecided(run); !reason.isEmpty())
        withholdPass(run, {"the run does not decide about the unit: " + reason});

    const UnitReports reports(setup);
    UnitReports::Written written = reports.write(run);
    withholdPass(run, written.problems);
    QStringList remarks = written.problems;
    try {
        if (!setup.reports.contains("save"))
            written.savedRun = reports.saveForTheEditor(run);
    } catch (const Error &error) {
        remarks.append(fill(Tr::tr("The samples are not saved: %1"), error.message()));
    }

    const history::Record record = history::recordOf(run, written.savedRun);
    const QStringList whyLost = putOnRecord(setup.store, record);
    withholdPass(run, whyLost);
    remarks += whyLost;
    if (run.verdict == Verdict::Success) {
        remarks += omissions;
        for (const RunWarning &warning : warningsOf(run))
            remarks.append(warning.sentence());
    } else if (run.verdict != Verdict::Failed && !run.wasStopped) {
        remarks += reasonsForNoVerdict(run);
    }
    remarks.removeDuplicates();
    Shift::Unit unit{serial,
                     run.verdict,
                     run.wasStopped,
                     record.simulatorWarnings + remarks,
                     run.cases,
                     variantOfRun(suite, run),
                     !record.simulatorWarnings.isEmpty()};
    return {std::move(unit), whyLost.isEmpty() ? record : history::recordOf(run, written.savedRun)};
}

} // namespace

Shift::Shift(OperatorSetup setup, const Catalog &catalog, Prompter prompter, QWidget *window)
    : m_setup(std::move(setup)), m_prompter(std::move(prompter)), m_window(window), m_document(catalog),
      m_history(m_setup.store, m_setup.suite)
{
    connect(&m_history, &ShiftHistory::changed, this, &Shift::changed);
    connect(&m_filing, &BackgroundJob::failed, this, &Shift::concludeWithError);
}

void Shift::enter(State state, const QString &whyHalted)
{
    m_state = state;
    m_whyHalted = whyHalted;
    Q_EMIT changed();
}

void Shift::takeUpSuite()
{
    if (isBusy())
        return;
    try {
        const LineSuite found(m_setup, m_document.catalog());
        m_suite.reset();
        m_variantAnswers = {};
        m_document.reset(found.suite(), m_setup.suite);
        enter(State::Halted, Tr::tr("An engineer has to approve this suite, since it acts outside of Pinwatch. F8 asks "
                                    "for that. Scan the unit afterwards."));
        m_consent.obtain(m_window, [this, found] {
            m_suite = found;
            enter(State::Ready);
        });
        if (!m_suite)
            Q_EMIT consentAsked();
    } catch (const Error &error) {
        enter(State::Halted, error.message());
    }
}

const VariantChoice *Shift::openVariantChoice() const
{
    if (m_state != State::Ready || !m_suite || m_variantAnswers.size() >= m_suite->variantsToAsk().size())
        return nullptr;
    return &m_suite->variantsToAsk().at(m_variantAnswers.size());
}

void Shift::answerVariant(const QString &value)
{
    if (const VariantChoice *choice = openVariantChoice())
        m_variantAnswers.append(choice->variable, value);
    Q_EMIT changed();
}

void Shift::forgetVariant()
{
    if (isBusy())
        return;
    m_variantAnswers = {};
    Q_EMIT changed();
}

QString Shift::variant() const
{
    return m_suite && m_variantAnswers.size() == m_suite->variantsToAsk().size()
               ? m_suite->variantWith(m_variantAnswers)
               : QString();
}

/// Going on with the old limits would be as wrong as taking up a file that somebody is half-way through editing.
void Shift::requireUnchangedSuite() const
{
    const QStringList files = LineSuite(m_setup, m_document.catalog()).filesChangedSince(*m_suite);
    if (!files.isEmpty())
        throw Error(Tr::tr("The test has been changed: %1"), files.join(", "));
}

Shift::Reception Shift::scan(const QString &serial)
{
    if (serial == m_unit.serial && (isBusy() || !m_doubleScan.hasExpired()))
        return {Reception::Repeated};
    if (isBusy())
        return {Reception::Refused, fill(Tr::tr("It was scanned during the test of %1."), m_unit.serial)};
    try {
        if (m_suite) {
            requireUnchangedSuite();
            const bool lacksVariant = m_variantAnswers.size() < m_suite->variantsToAsk().size();
            const QString objection =
                lacksVariant ? Tr::tr("Choose the variant first, then scan it again.") : m_suite->objectionTo(serial);
            if (!objection.isEmpty()) {
                enter(State::Ready);
                return {Reception::Refused, objection};
            }
            start(serial, m_suite->testOf(serial, m_variantAnswers));
            return {};
        }
    } catch (const Error &error) {
        enter(State::Halted, error.message());
    }
    return {Reception::Refused, Tr::tr("The station is not ready.")};
}

void Shift::start(const QString &serial, LineSuite::Test test)
{
    m_unit = {.serial = serial, .variant = variant()};
    m_doubleScan.setRemainingTime(m_setup.doubleScan);
    m_history.lookUp(serial, !simulatedDevices().isEmpty());
    // A session of its own, so that no probe remembers the unit before.
    m_session = std::make_unique<RunSession>(m_document);
    connect(m_session.get(), &RunSession::casesChanged, this, &Shift::progressed);
    connect(m_session.get(), &RunSession::finished, this, &Shift::file);
    connect(m_session.get(), &RunSession::failed, this, &Shift::concludeWithError);
    test.options.prompter = m_prompter;
    m_session->start(test.suite, test.options);
    enter(State::Testing);
}

void Shift::stop()
{
    if (m_state != State::Testing)
        return;
    m_session->stop();
    Q_EMIT changed();
}

void Shift::file()
{
    m_filing.start([this, run = *m_session->result(), serial = m_unit.serial, suite = m_document.suite(),
                    setup = m_setup](const BackgroundJob::Context &job) {
        job.post([this, filed = fileUnit(run, serial, suite, setup)] {
            m_history.deliver(filed.record);
            conclude(filed.unit);
        });
    });
    enter(State::Filing);
}

void Shift::conclude(const Unit &unit)
{
    m_unit = unit;
    enter(State::Ready);
}

void Shift::concludeWithError(const QString &cause)
{
    conclude({.serial = m_unit.serial, .verdict = Verdict::Error, .remarks = {cause}});
}

} // namespace pinwatch
