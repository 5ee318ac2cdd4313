#include "editor/window/run_commands.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/panels/checked_files_bar.h"
#include "editor/window/lesson_review.h"
#include "editor/window/operator_prompts.h"

#include "editor/session/run_session.h"
#include "editor/session/signal_session.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "runner/recording_rules.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QPointer>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace pinwatch {
namespace {

SuitePaths selectedStepPaths(const Document &document)
{
    SuitePaths paths = document.selection();
    paths.removeIf([](const SuitePath &path) { return path.kind() != PartKind::Step; });
    return paths;
}

/// Fields write to the document when they lose the focus, and neither shortcuts nor tool buttons take it from them.
void commitFocusedField()
{
    const QPointer field = QApplication::focusWidget();
    if (field)
        field->clearFocus();
    if (field)
        field->setFocus();
}

const QString checkedFoldersKey = QStringLiteral("checkedFolders");

QVariantMap checkedFoldersBySuite()
{
    return QSettings().value(checkedFoldersKey).toMap();
}

/// Such a suite reads one of its good runs until it is given other files.
bool hasSuggestedChecks(const Document &document)
{
    return std::ranges::any_of(allProbes(document.suite(), document.catalog()),
                               [](const ProbeSite &probe) { return probe.settings["margin"] == Value("auto"); });
}

QString errorsInBrief(Diagnostics diagnostics)
{
    constexpr qsizetype mostListed = 4;
    diagnostics.removeIf([](const Diagnostic &each) { return each.severity != Severity::Error; });
    QStringList lines;
    for (const Diagnostic &error : diagnostics.mid(0, mostListed))
        lines.append(
            "• " +
            shortened(Diagnostic{.message = error.message, .file = QFileInfo(error.file).fileName(), .line = error.line}
                          .toString(),
                      200));
    if (diagnostics.size() > mostListed)
        lines.append(fill(Tr::tr("%1 more"), diagnostics.size() - mostListed));
    return lines.join('\n') + "\n\n" + Tr::tr("Click a line in the Problems panel to go to its place.");
}

} // namespace

RunCommands::RunCommands(Document &document, RunSession &session, QWidget *window)
    : m_document(document), m_session(session), m_window(window), m_consent(document)
{
    addStartCommands();
    addSteeringCommands();
    for (const char *name : {"run", "record", "pause", "step", "stop"})
        command(name)->setIcon(icon(name));
    command("step")->setIconText(Tr::tr("Step", "a button: let one step fire"));
    command("widen")->setCheckable(true);
    command("runFiles")->setIcon(icon("recording"));

    connect(&session, &RunSession::stateChanged, this, &RunCommands::updateCommands);
    connect(&session, &RunSession::updated, this, &RunCommands::updateCommands);
    connect(&document, &Document::selectionChanged, this, &RunCommands::updateCommands);
    connect(&document, &Document::changed, this, &RunCommands::followEdits);
    connect(&session.signalSession(), &SignalSession::checkMadeFor, this, &RunCommands::aimAtFiles);
    connect(&document, &Document::replaced, this, [this] {
        m_lastChoice = m_ranChoice = {};
        m_checkedFolder = checkedFoldersBySuite().value(m_document.path()).toString();
    });
    // A new suite has checked its first files before it has a path.
    connect(&document, &Document::pathChanged, this, &RunCommands::storeCheckedFolder);
    connect(&session, &RunSession::finished, this, &RunCommands::review, Qt::QueuedConnection);
    connect(&session, &RunSession::failed, this,
            [this](const QString &cause) { showFailure(m_window, Tr::tr("The suite could not run."), cause); });
    updateCommands();
}

QAction *RunCommands::addCommand(const char *name, const QString &text, const QKeySequence &shortcut,
                                 const QString &help, const std::function<void()> &perform,
                                 const std::function<bool()> &isPossible)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setStatusTip(help);
    action->setToolTip(shortcut.isEmpty() ? help : fill("%1 (%2)", help, shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, perform);
    m_commands.append({action, isPossible});
    return action;
}

void RunCommands::addStartCommands()
{
    const auto isIdle = [this] { return !m_session.isActive(); };
    addCommand(
        "run", Tr::tr("&Run"), Qt::Key_F5, Tr::tr("Run the plan or what was run last, or go on after a pause"),
        [this] { m_session.isActive() ? m_session.resume() : runAgain(); },
        [=, this] { return isIdle() || m_session.state() == RunSession::State::Paused; });
    addCommand(
        "runPlan", Tr::tr("Run the W&hole Plan"), Qt::CTRL | Qt::SHIFT | Qt::Key_F5,
        Tr::tr("Run every case, on the files that the suite names"), [this] { runAll(Purpose::Review); }, isIdle);
    addCommand(
        "runSelection", Tr::tr("Run &Selection"), Qt::CTRL | Qt::Key_F5,
        Tr::tr("Run the cases that use what is selected"), [this] { runSelection(); },
        [=, this] { return isIdle() && !m_document.selection().isEmpty(); });
    addCommand(
        "runFailed", Tr::tr("Run What &Failed"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
        Tr::tr("Run the cases again that did not pass"), [this] { runFailed(); },
        [=, this] { return isIdle() && m_session.result() && m_session.result()->verdict > Verdict::Success; });
    addCommand(
        "judgeAgain", Tr::tr("&Judge the Analysis Again"), Qt::CTRL | Qt::Key_R,
        Tr::tr("Evaluate the analysis on the last run's signals, without running the diagrams"),
        [this] { judgeAgain(); }, [this] { return canJudgeAgain(); });
    addCommand(
        "runFiles", Tr::tr("Run on &Other Files…"), {},
        Tr::tr("Check a folder or files that you choose now, without changing the suite"),
        [this] { runOnOtherFiles(Purpose::Review); }, isIdle);
    addCommand(
        "record", Tr::tr("Re&cord"), Qt::Key_F6, Tr::tr("Let the probes learn their limits from a good run"),
        [this] { runAll(Purpose::Record); }, isIdle);
    addCommand(
        "recordFiles", Tr::tr("Record from &Good Files…"), {},
        Tr::tr("Let the probes learn from several good recordings that you choose now"),
        [this] { runOnOtherFiles(Purpose::Record); }, isIdle);
    addCommand(
        "suggest", Tr::tr("S&uggest Probes from Good Files…"), {},
        Tr::tr("Propose probes for the pins of the selected steps, or of all, from good recordings"),
        [this] { chooseInputs(Purpose::Review, [this](const Inputs &inputs) { suggestProbes(inputs); }); }, isIdle);
    addCommand(
        "widen", Tr::tr("Only &Widen When Recording"), {},
        Tr::tr("A recording may loosen the limits that there are, and never tightens them"), [] {}, isIdle);
    addCommand(
        "review", Tr::tr("Re&view the Last Recording…"), {}, Tr::tr("Look again at what the probes have learned"),
        [this] { review(); }, [this] { return m_session.result() && !m_session.result()->lessons.isEmpty(); });
}

void RunCommands::addSteeringCommands()
{
    using State = RunSession::State;
    const auto isIn = [this](State state) { return [this, state] { return m_session.state() == state; }; };
    addCommand(
        "pause", Tr::tr("&Pause"), Qt::Key_F7, Tr::tr("Pause before the next step fires"),
        [this] { m_session.pause(); }, isIn(State::Running));
    addCommand(
        "step", Tr::tr("Single S&tep"), Qt::Key_F10, Tr::tr("Let one step fire, then pause again"),
        [this] { m_session.singleStep(); }, isIn(State::Paused));
    addCommand(
        "stop", Tr::tr("Stop"), Qt::SHIFT | Qt::Key_F5, Tr::tr("End the run; teardowns still run"),
        [this] { m_session.stop(); }, [=] { return isIn(State::Running)() || isIn(State::Paused)(); });
    addCommand(
        "breakpoint", Tr::tr("Toggle &Breakpoint"), Qt::Key_F9,
        Tr::tr("Pause each time before the selected steps fire"), [this] { toggleBreakpoints(); },
        [this] { return !selectedStepPaths(m_document).isEmpty(); });
    addCommand(
        "clearBreakpoints", Tr::tr("Remove &All Breakpoints"), {}, Tr::tr("Let runs go through without pausing"),
        [this] { m_session.clearBreakpoints(); }, [this] { return m_session.hasBreakpoints(); });
}

void RunCommands::updateCommands()
{
    for (const auto &[action, isPossible] : std::as_const(m_commands))
        action->setEnabled(isPossible());
    // Whenever it would not run the suite as it is written, the button says so.
    const QStringList &files = m_lastChoice.files();
    QString text = Tr::tr("&Run");
    if (m_session.state() == RunSession::State::Paused)
        text = Tr::tr("&Resume");
    else if (m_lastChoiceApplies && files.size() == 1)
        text = fill(Tr::tr("&Run on %1"), menuText(shortened(QFileInfo(files.first()).fileName(), 30)));
    else if (m_lastChoiceApplies && !files.isEmpty())
        text = fill(Tr::tr("&Run on %1 Files"), files.size());
    else if (m_lastChoiceApplies && !m_lastChoice.isWholePlan())
        text = Tr::tr("&Run the Same Cases");
    command("run")->setText(text);
}

/// Otherwise Run would check one of the files on view, and show green beside the curves of the others.
void RunCommands::aimAtFiles(const QStringList &files)
{
    const QList<Inputs> groups = inputGroups(m_document.suite(), {});
    if (files.size() < 2 || groups.size() != 1)
        return;
    m_lastChoice = RunChoice::ofFiles(m_document, groups.first(), files);
    noteCheckedFiles(files);
    followEdits();
}

/// Tomorrow's recordings are most likely where today's are.
void RunCommands::noteCheckedFiles(const QStringList &files)
{
    if (files.isEmpty())
        return;
    m_checkedFolder = folderAround(files);
    storeCheckedFolder();
}

void RunCommands::storeCheckedFolder() const
{
    if (m_document.path().isEmpty() || m_checkedFolder.isEmpty())
        return;
    QVariantMap folders = checkedFoldersBySuite();
    folders.insert(m_document.path(), m_checkedFolder);
    QSettings().setValue(checkedFoldersKey, folders);
}

void RunCommands::followEdits()
{
    m_lastChoiceApplies = m_lastChoice.appliesTo(m_document);
    updateCommands();
}

void RunCommands::fillMenu(QMenu &menu) const
{
    for (const auto &[action, isPossible] : m_commands) {
        if (action == command("record") || action == command("pause") || action == command("breakpoint"))
            menu.addSeparator();
        menu.addAction(action);
    }
}

void RunCommands::fillToolBar(QToolBar &toolBar) const
{
    const auto addButton = [&](const char *name, std::initializer_list<const char *> more) {
        toolBar.addAction(command(name));
        auto *button = static_cast<QToolButton *>(toolBar.widgetForAction(command(name)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        if (more.size() == 0)
            return;
        auto *menu = new QMenu(button);
        for (const char *other : more)
            menu->addAction(command(other));
        button->setMenu(menu);
        button->setPopupMode(QToolButton::MenuButtonPopup);
    };
    addButton("run", {"runPlan", "runSelection", "runFailed", "judgeAgain", "runFiles"});
    addButton("record", {"recordFiles", "suggest", "widen", "review"});
    for (const char *name : {"pause", "step", "stop"})
        addButton(name, {});
}

QList<QAction *> RunCommands::stepActions() const
{
    return {command("breakpoint"), command("runSelection")};
}

bool RunCommands::isReady(Purpose purpose)
{
    commitFocusedField();
    Q_EMIT m_document.aboutToRun();
    if (hasErrors(m_document.diagnostics())) {
        Q_EMIT problemsWanted();
        showFailure(m_window, Tr::tr("The suite cannot run until its errors are mended."),
                    errorsInBrief(m_document.diagnostics()));
    } else if (effectivePlan(m_document.suite()).isEmpty()) {
        showFailure(m_window, Tr::tr("There is nothing to run yet."),
                    Tr::tr("Drop a recording on the canvas, or drag a block there."));
    } else if (purpose == Purpose::Record && allProbes(m_document.suite(), m_document.catalog()).isEmpty()) {
        showFailure(m_window, Tr::tr("There is no probe that could learn."),
                    Tr::tr("Right-click an output pin and choose Add Probe."));
    } else {
        return true;
    }
    return false;
}

void RunCommands::launch(const RunChoice &choice, RunOptions options)
{
    try {
        const RunRequest request = choice.requestFor(m_document);
        options.widen = command("widen")->isChecked();
        options.prompter = dialogPrompter(m_window);
        options.casePatterns = request.options.casePatterns;
        options.each = request.options.each;
        m_consent.obtain(m_window, [this, choice, suite = request.suite, options] {
            m_lastChoice = m_ranChoice = choice;
            if (options.purpose != Purpose::Record)
                noteCheckedFiles(choice.files());
            m_lastChoiceApplies = true;
            m_session.start(suite, options);
        });
    } catch (const Error &error) {
        showFailure(m_window, Tr::tr("The suite could not run."), error.message());
    }
}

void RunCommands::runAgain()
{
    if (!isReady(Purpose::Review))
        return;
    // Only Results says plainly that a first green is of a good run, and not of new data.
    if (m_session.cases().isEmpty() && hasSuggestedChecks(m_document))
        Q_EMIT resultsWanted();
    launch(m_lastChoiceApplies ? m_lastChoice : RunChoice(), {.purpose = Purpose::Review});
}

void RunCommands::runAll(Purpose purpose)
{
    if (isReady(purpose))
        launch({}, {.purpose = purpose});
}

void RunCommands::runSelection()
{
    const SuitePaths selection = m_document.selection();
    if (isReady(Purpose::Review))
        launch(RunChoice::ofSelection(selection), {.purpose = Purpose::Review});
}

void RunCommands::runFailed()
{
    if (isReady(Purpose::Review))
        launch(m_ranChoice, {.caseNames = casesToRunAgain(*m_session.result()), .purpose = Purpose::Review});
}

bool RunCommands::canJudgeAgain() const
{
    // After any other edit, verdicts that are outdated would come back looking new.
    const RunResult *result = m_session.result();
    if (!result || result->wasStopped || !m_lastChoiceApplies || m_document.suite().plan.isEmpty())
        return false;
    // Probes on pins that were learning have checked nothing, and their cases would come back as passed.
    const auto isOnPin = [](const Lesson &lesson) { return SuitePath(lesson.path).is(PartKind::Probe); };
    return m_session.options().purpose != Purpose::Record && std::ranges::none_of(result->lessons, isOnPin) &&
           !m_session.edits().touchDiagramRuns();
}

void RunCommands::judgeAgain()
{
    if (isReady(Purpose::Review) && canJudgeAgain()) {
        launch(m_ranChoice, {.caseNames = m_session.options().caseNames,
                             .purpose = Purpose::Review,
                             .earlier = std::make_shared<const RunResult>(*m_session.result())});
    }
}

void RunCommands::checkFiles(const QStringList &paths)
{
    const QStringList files = runsAmong(m_window, RunsWanted::Any, paths);
    if (files.isEmpty())
        return;
    if (m_session.isActive())
        return showFailure(m_window, Tr::tr("The files were not checked."), Tr::tr("Another run is under way."));
    chooseInputs(Purpose::Review, [this, files](const Inputs &inputs) {
        Q_EMIT resultsWanted();
        launch(RunChoice::ofFiles(m_document, inputs, files), {.purpose = Purpose::Review});
    });
}

void RunCommands::runOnOtherFiles(Purpose purpose)
{
    chooseInputs(purpose, [this, purpose](const Inputs &inputs) {
        const RunsWanted wanted = purpose == Purpose::Record ? RunsWanted::Good : RunsWanted::Any;
        chooseRunsFor(inputs, wanted, [=, this](const QStringList &files) {
            if (purpose == Purpose::Review)
                Q_EMIT resultsWanted();
            launch(RunChoice::ofFiles(m_document, inputs, files), {.purpose = purpose});
        });
    });
}

void RunCommands::chooseInputs(Purpose purpose, const std::function<void(const Inputs &)> &chosen)
{
    if (!isReady(purpose))
        return;
    const QList<Inputs> groups = inputGroups(m_document.suite(), m_document.selection());
    if (groups.isEmpty()) {
        return showFailure(m_window, Tr::tr("No case reads a recording."),
                           Tr::tr("The files that you choose take the place of one that a case reads."));
    }
    if (groups.size() == 1)
        return chosen(groups.first());
    QStringList choices;
    for (const Inputs &inputs : groups) {
        QStringList cases;
        std::ranges::transform(inputs, std::back_inserter(cases), &CaseInput::caseName);
        choices.append(fill("%1. %2: %3", choices.size() + 1, shortened(cases.join(", "), 80),
                            QFileInfo(fileOfInput(inputs.first(), m_document.scope())).fileName()));
    }
    auto *dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Choose a Case"));
    dialog->setLabelText(Tr::tr("The cases to run, and the recording that the files stand in for:"));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(choices);
    connect(&m_document, &Document::changed, dialog, &QDialog::reject);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [=](const QString &choice) { chosen(groups.at(choices.indexOf(choice))); });
    dialog->open();
}

QString RunCommands::folderToOffer(const Inputs &inputs, RunsWanted wanted) const
{
    const QFileInfo replaced(fileOfInput(inputs.first(), m_document.scope()));
    const QString own = replaced.isAbsolute() ? replaced.path() : m_document.folder();
    if (wanted == RunsWanted::Good)
        return own;
    const QString last = m_checkedFolder.isEmpty() ? own : m_checkedFolder;
    // New runs lie beside the folder of the good ones.
    return last == own && hasSuggestedChecks(m_document) ? QFileInfo(own).path() : last;
}

void RunCommands::chooseRunsFor(const Inputs &inputs, RunsWanted wanted,
                                const std::function<void(const QStringList &)> &take)
{
    const QDialog *dialog = chooseRuns(m_window, wanted, folderToOffer(inputs, wanted), take);
    connect(&m_document, &Document::changed, dialog, &QDialog::reject);
}

void RunCommands::suggestProbes(const Inputs &inputs)
{
    chooseRunsFor(inputs, RunsWanted::Good, [=, this](const QStringList &files) {
        m_consent.obtain(m_window, [=, this] {
            suggestProbesOnPins(m_window, m_document, inputs.first(), files,
                                [this](const AcceptedSuggestion &accepted) { tryOut(accepted); });
        });
    });
}

void RunCommands::tryOut(const AcceptedSuggestion &accepted)
{
    Q_EMIT resultsWanted();
    if (accepted.wantsToCheckFiles)
        runOnOtherFiles(Purpose::Review);
    else
        checkFiles(accepted.goodFiles);
}

void RunCommands::toggleBreakpoints()
{
    const SuitePaths steps = selectedStepPaths(m_document);
    const bool isSet =
        m_session.hasBreakpoint(steps.value(0).nameOf(PartKind::Diagram), steps.value(0).nameOf(PartKind::Step));
    for (const SuitePath &path : steps)
        m_session.setBreakpoint(path.nameOf(PartKind::Diagram), path.nameOf(PartKind::Step), !isSet);
}

void RunCommands::review()
{
    const RunResult *result = m_session.result();
    if (!result || !m_window->isVisible())
        return;
    if (result->lessons.isEmpty()) {
        if (m_session.options().purpose == Purpose::Record && result->isGoodRun()) {
            showFailure(m_window, Tr::tr("No probe has learned anything."),
                        Tr::tr("Record leaves out guards, inactive probes and types that have nothing to learn. To "
                               "have a certain probe learn, switch it to Recording.") +
                            '\n' +
                            remarksOnProbesLeftAlone(m_session.ranSuite(), m_document.catalog(), m_session.options())
                                .join('\n'));
        }
        return;
    }
    auto *dialog = new LessonReview(m_document, m_session, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &LessonReview::learned, this, &RunCommands::learned);
    dialog->open();
}

} // namespace pinwatch
