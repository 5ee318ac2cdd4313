#include "editor/operator/operator_window.h"

#include "core/tr.h"
#include "editor/operator/fitted_label.h"
#include "editor/operator/question_panel.h"
#include "editor/operator/shift_texts.h"
#include "editor/operator/unit_checks.h"
#include "presentation/sentences.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDialog>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QScrollBar>

namespace pinwatch {
namespace {

/// Some scanners end with a line feed, or spell the end as Ctrl+J or Ctrl+M.
bool endsAScan(const QKeyEvent &key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.text() == "\n" || key.text() == "\r";
}

} // namespace

OperatorWindow::OperatorWindow(const OperatorSetup &setup, const Catalog &catalog)
    : m_counts(new FittedLabel("counts", 0.032, Qt::AlignRight)),
      m_simulation(new FittedLabel("simulation", 0.05, Qt::AlignHCenter, true)), m_banner(new VerdictBanner),
      m_secondBanner(new VerdictBanner), m_progress(new QProgressBar),
      m_notices(new FittedLabel("notices", 0.036, Qt::AlignLeft, true)), m_checks(new UnitChecks),
      m_questions(new QuestionPanel(setup.readingTime)), m_line(new QLineEdit), m_keys(new FittedLabel("keys", 0.026)),
      m_column(new QVBoxLayout(this))
{
    const auto ask = [this](const PosedPrompt &prompt) { return m_questions->add(prompt); };
    m_shift = std::make_unique<Shift>(setup, catalog, windowPrompter(this, ask), this);
    arrange();

    m_passShown.setSingleShot(true);
    m_passShown.setInterval(setup.passShown);
    m_passShown.callOnTimeout(this, &OperatorWindow::retireVerdict);
    m_strayKeys.setSingleShot(true);
    m_strayKeys.setInterval(setup.scanPause);
    m_strayKeys.callOnTimeout(this, &OperatorWindow::clearLine);
    m_line->installEventFilter(this);
    connect(m_line, &QLineEdit::textEdited, this, &OperatorWindow::noteTyping);
    connect(m_questions, &QuestionPanel::changed, this, [this] {
        clearLine();
        refresh();
    });
    connect(m_shift.get(), &Shift::changed, this, &OperatorWindow::followShift);
    connect(m_shift.get(), &Shift::progressed, this, &OperatorWindow::showProgress);
    connect(m_shift.get(), &Shift::consentAsked, this, &OperatorWindow::watchConsentDialog);
    refresh();
}

OperatorWindow::~OperatorWindow() = default;

void OperatorWindow::arrange()
{
    const OperatorSetup &setup = m_shift->setup();
    QStringList names{suiteNameOf({.suitePath = setup.suite})};
    if (!setup.station.isEmpty())
        names.append(QFileInfo(setup.station).fileName());
    setWindowTitle(names.first());
    auto *title = new FittedLabel("title", 0.032, Qt::AlignLeft, true);
    title->setText(names.join("  ·  "));
    auto *top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(m_counts, 4);

    m_simulation->setAutoFillBackground(true);
    m_simulation->setPalette(QPalette(Qt::black));
    m_simulation->setInk(QColor(0xf5c518));
    m_secondBanner->setObjectName("secondBanner");
    m_notices->setAutoFillBackground(true);
    m_notices->setPalette(QPalette(QColor(0xffe9a8)));
    m_notices->setInk(Qt::black);
    m_notices->setMargin(6);
    m_line->setObjectName("line");
    m_line->setContextMenuPolicy(Qt::NoContextMenu);
    m_line->setAccessibleName(Tr::tr("Serial number or answer"));
    m_progress->setFormat(Tr::tr("%v of %m cases"));

    m_column->addLayout(top, 5);
    m_column->addWidget(m_simulation, 9);
    m_column->addWidget(m_banner);
    m_column->addWidget(m_secondBanner, 30);
    m_column->addWidget(m_progress);
    m_column->addWidget(m_notices);
    m_column->addWidget(m_checks, 36);
    m_column->addWidget(m_questions, 60);
    m_column->addWidget(m_line);
    m_column->addWidget(m_keys, 4);
    setFocusProxy(m_line);
    m_line->setFocus();
}

void OperatorWindow::resizeEvent(QResizeEvent *)
{
    QFont type = font();
    type.setPixelSize(std::max(12, height() / 32));
    for (QWidget *part : QWidgetList{m_checks, m_checks->header(), m_line, m_progress})
        part->setFont(type);
}

bool OperatorWindow::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;
    const QKeyEvent &key = *static_cast<QKeyEvent *>(event);
    auto *dialog = qobject_cast<QDialog *>(static_cast<QWidget *>(watched)->window());
    if (!dialog)
        return type == QEvent::KeyPress && handleKey(key);
    // No key reaches the dialog, not even as a shortcut: a label may hold any that would press a button.
    event->accept();
    if (type != QEvent::ShortcutOverride && completesHold(key))
        dialog->accept();
    else if (type == QEvent::KeyPress)
        handleKeyInDialog(*dialog, key);
    return true;
}

void OperatorWindow::watchConsentDialog()
{
    m_scannedIntoDialog.clear();
    m_hold.reset();
    for (QDialog *dialog : findChildren<QDialog *>()) {
        if (dialog->isHidden())
            continue;
        auto *keys = new QLabel(Tr::tr("Hold F9 for a second to trust it. Page Down shows more, and Esc cancels."));
        keys->setWordWrap(true);
        dialog->layout()->addWidget(keys);
        dialog->installEventFilter(this);
        for (QWidget *part : dialog->findChildren<QWidget *>())
            part->installEventFilter(this);
    }
}

/// A scanner can be set up to send any key, but not to hold one. It goes by the events' own times, since a busy
/// program may see them late.
bool OperatorWindow::completesHold(const QKeyEvent &key)
{
    constexpr quint64 milliseconds = 1000;
    if (key.key() != Qt::Key_F9) {
        m_hold.reset();
        return false;
    }
    const quint64 now = key.timestamp();
    // X11 repeats a key as a release and a press at the same moment, which Qt often takes for a new press.
    const bool goesOn = m_hold && (key.isAutoRepeat() || m_hold->releasedAt == now);
    if (key.type() == QEvent::KeyPress)
        m_hold = Hold{goesOn ? m_hold->since : now};
    if (!m_hold || m_hold->releasedAt)
        return false;
    if (key.type() == QEvent::KeyRelease)
        m_hold->releasedAt = now;
    if (now < m_hold->since + milliseconds)
        return false;
    m_hold.reset();
    return true;
}

void OperatorWindow::handleKeyInDialog(QDialog &dialog, const QKeyEvent &key)
{
    const int code = key.key();
    if (const QString text = key.text(); !text.isEmpty() && text.front().isPrint()) {
        m_scannedIntoDialog += text;
    } else if (code == Qt::Key_PageDown || code == Qt::Key_PageUp) {
        if (const auto *list = dialog.findChild<QAbstractScrollArea *>())
            list->verticalScrollBar()->triggerAction(code == Qt::Key_PageDown ? QScrollBar::SliderPageStepAdd
                                                                              : QScrollBar::SliderPageStepSub);
    } else if (const QString scanned = m_scannedIntoDialog.trimmed();
               endsAScan(key) || code == Qt::Key_Escape || (code == Qt::Key_Tab && !scanned.isEmpty())) {
        dialog.reject();
        if (!scanned.isEmpty())
            refuse(scanned, Tr::tr("The scan was not used."));
    }
}

bool OperatorWindow::handleKey(const QKeyEvent &key)
{
    const int code = key.key();
    if (endsAScan(key)) {
        enter();
    } else if (code == Qt::Key_Escape) {
        m_shift->stop();
        clearLine();
    } else if (code == Qt::Key_Q && key.modifiers() == Qt::ControlModifier) {
        close();
    } else if (code == Qt::Key_PageDown || code == Qt::Key_PageUp) {
        m_questions->isAsking() ? m_questions->turnPage() : m_checks->turnPage(code == Qt::Key_PageDown ? 1 : -1);
    } else if (code < Qt::Key_F1 || code > Qt::Key_F12 || key.isAutoRepeat()) {
        return code == Qt::Key_Tab || code == Qt::Key_Backtab;
    } else if (m_shift->isBusy() || (m_questions->isAsking() && code < Qt::Key_F7)) {
        m_questions->choose(code - Qt::Key_F1, m_line->text().trimmed());
    } else if (code == Qt::Key_F8 && m_shift->state() == Shift::State::Halted) {
        m_refusal.reset();
        m_shift->takeUpSuite();
    } else if (code == Qt::Key_F7) {
        m_shift->forgetVariant();
    } else if (code == Qt::Key_F12) {
        m_shift->forgetVariant();
        m_shift->history().beginShift();
    }
    return true;
}

void OperatorWindow::noteTyping()
{
    if (m_questions->wantsText())
        return;
    m_lineBeganInTest = m_lineBeganInTest || m_shift->isBusy();
    if (m_lineBeganInTest)
        m_strayKeys.start();
    // Also for a scan that never gets its Enter.
    retireVerdict();
}

void OperatorWindow::clearLine()
{
    m_line->setText({});
    m_lineBeganInTest = false;
    m_strayKeys.stop();
}

void OperatorWindow::enter()
{
    // It may be the answer, or the next unit's label. The operator tells which, and a further scan replaces it.
    if (m_questions->wantsText())
        return m_line->selectAll();
    const QString scanned = m_line->text().trimmed();
    const bool isCutOff = m_lineBeganInTest && !m_shift->isBusy() && scanned != m_shift->unit().serial;
    const bool isEcho = m_lineBeganInTest && scanned == m_shift->unit().serial;
    clearLine();
    if (scanned.isEmpty() || m_isClosing)
        return;
    if (isCutOff) {
        refuse(scanned, fill(Tr::tr("It was scanned during the test of %1."), m_shift->unit().serial));
        showVerdict();
        return refresh();
    }
    const Shift::Reception reception = isEcho ? Shift::Reception{Shift::Reception::Repeated} : m_shift->scan(scanned);
    if (reception.kind == Shift::Reception::Refused)
        return refuse(scanned, reception.reason);
    if (reception.kind == Shift::Reception::Started) {
        m_refusal.reset();
    } else if (!m_shift->isBusy()) {
        m_refusal.reset();
        showVerdict();
    }
    refresh();
}

void OperatorWindow::refuse(const QString &scanned, const QString &reason)
{
    m_refusal = {shortened(scanned), reason};
    retireVerdict();
    refresh();
}

void OperatorWindow::showVerdict()
{
    const Shift::Unit &unit = m_shift->unit();
    m_showsVerdict = true;
    if (unit.verdict == Verdict::Success)
        m_passShown.start();
    m_checks->showOutcome(unit.cases, remarksOnUnit(unit).join('\n'));
}

void OperatorWindow::retireVerdict()
{
    m_passShown.stop();
    if (!std::exchange(m_showsVerdict, false))
        return;
    m_checks->clear();
    refresh();
}

void OperatorWindow::changeEvent(QEvent *event)
{
    if (event->type() != QEvent::ActivationChange)
        return;
    // Scans now go elsewhere, and would leave a PASS standing.
    m_hasLostKeyboard = !isActiveWindow();
    if (m_hasLostKeyboard && m_shift->unit().verdict == Verdict::Success)
        retireVerdict();
    refresh();
}

void OperatorWindow::closeEvent(QCloseEvent *event)
{
    m_isClosing = true;
    m_shift->stop();
    event->setAccepted(!m_shift->isBusy() && m_shift->history().isSettled());
    retireVerdict();
}

void OperatorWindow::followShift()
{
    const bool wasBusy = std::exchange(m_wasBusy, m_shift->isBusy());
    if (m_wasBusy && !wasBusy) {
        retireVerdict();
        showProgress();
    } else if (wasBusy && !m_wasBusy) {
        showVerdict();
    }
    askForVariant();
    refresh();
    if (m_isClosing && !m_wasBusy && m_shift->history().isSettled())
        QTimer::singleShot(0, this, &QWidget::close);
}

void OperatorWindow::askForVariant()
{
    const VariantChoice *open = m_shift->openVariantChoice();
    const QString variable = open ? open->variable : QString();
    if (std::exchange(m_askedVariable, variable) == variable)
        return;
    if (m_withdrawVariantQuestion)
        std::exchange(m_withdrawVariantQuestion, {})();
    if (!open)
        return;
    PosedPrompt question;
    question.text = fill(Tr::tr("Which %1 are the next units?"), variable);
    question.choices = open->values;
    question.answer = [this](const std::optional<QString> &value) {
        m_refusal.reset();
        if (value)
            m_shift->answerVariant(*value);
    };
    retireVerdict();
    m_withdrawVariantQuestion = m_questions->add(question);
}

void OperatorWindow::showProgress()
{
    const RunSession &session = *m_shift->session();
    const qsizetype all = session.info().caseNames.size();
    // Of a single case, nothing tells how far it has come.
    m_progress->setRange(0, all > 1 ? int(all) : 0);
    m_progress->setValue(int(session.cases().size()) - (session.progress() ? 1 : 0));
    m_checks->showLatest(session.cases());
    m_banner->setContent(bannerContent());
}

VerdictBanner::Content OperatorWindow::verdictContent() const
{
    VerdictBanner::Content content = bannerOfVerdict(m_shift->unit());
    if (m_refusal) {
        content.headline = fill("%1: %2", shortened(nameOfUnit(m_shift->unit())), content.headline);
        content.detail = fill(Tr::tr("This says nothing about %1"), m_refusal->scanned);
    }
    if (m_shift->unit().wasSimulated)
        content.detail += "  ·  " + Tr::tr("SIMULATED");
    return content;
}

VerdictBanner::Content OperatorWindow::bannerContent() const
{
    if (m_shift->isBusy())
        return bannerOfTest(*m_shift);
    if (m_shift->state() == Shift::State::Halted)
        return {Tr::tr("NOT READY"), Tr::tr("The station needs attention."), Verdict::Error};
    if (showsTwoUnits())
        return {fill("%1: %2", m_refusal->scanned, Tr::tr("NOT TESTED")), Tr::tr("Scan it again to test it"),
                Verdict::None};
    if (m_showsVerdict)
        return verdictContent();
    if (m_refusal)
        return {Tr::tr("NOT TESTED"), m_refusal->scanned, Verdict::None};
    if (m_shift->openVariantChoice())
        return {Tr::tr("Choose the variant"), {}};
    return {Tr::tr("Scan a unit"), m_shift->variant()};
}

QStringList OperatorWindow::notices() const
{
    QStringList lines;
    if (m_hasLostKeyboard)
        lines.append(Tr::tr("Scans do not arrive here, since another window has the keyboard."));
    if (m_refusal)
        lines.append(fill(Tr::tr("%1 is NOT tested. %2"), m_refusal->scanned, m_refusal->reason));
    lines.append(m_shift->whyHalted());
    if (m_shift->isBusy() || m_showsVerdict)
        lines.append(retestText(m_shift->history()));
    if (m_showsVerdict)
        lines += remarksOnUnit(m_shift->unit());
    lines.append(m_shift->history().trouble());
    lines.removeAll(QString());
    return lines;
}

QString OperatorWindow::keysText() const
{
    if (m_questions->isAsking())
        return Tr::tr("Answer with the F keys, not with Enter") + "  ·  " +
               (m_shift->isBusy() ? Tr::tr("Esc: stop the test") : Tr::tr("Ctrl+Q: quit"));
    if (m_shift->isBusy())
        return Tr::tr("Esc: stop the test");
    QStringList parts;
    if (const Shift::Unit &unit = m_shift->unit(); unit.verdict && !m_showsVerdict) {
        parts.append(fill(Tr::tr("Last tested: %1, %2"), shortened(nameOfUnit(unit)), bannerOfVerdict(unit).headline));
        if (unit.wasSimulated)
            parts.append(Tr::tr("SIMULATED"));
    }
    if (m_shift->state() == Shift::State::Halted)
        parts.append(Tr::tr("F8: go on with the suite as it is now"));
    if (m_shift->asksForVariant())
        parts.append(Tr::tr("F7: other variant"));
    parts += {Tr::tr("F12: new shift"), Tr::tr("Ctrl+Q: quit")};
    return parts.join("  ·  ");
}

void OperatorWindow::refresh()
{
    const bool isBusy = m_shift->isBusy();
    const bool isAsking = m_questions->isAsking();
    m_counts->setText(shiftCountText(m_shift->history()));
    m_banner->setContent(bannerContent());
    m_column->setStretchFactor(m_banner, isAsking ? 16 : isBusy ? 22 : showsTwoUnits() ? 30 : 46);
    m_secondBanner->setContent(showsTwoUnits() ? verdictContent() : VerdictBanner::Content());
    m_secondBanner->setVisible(showsTwoUnits());
    const QString simulated = shortened(m_shift->simulatedDevices().join(", "));
    m_simulation->setText(fill(Tr::tr("SIMULATION: \"%1\" is no real instrument"), simulated));
    m_simulation->setVisible(!simulated.isEmpty());
    m_progress->setVisible(isBusy);
    const QString said = notices().join('\n');
    m_notices->setText(said);
    m_notices->setVisible(!said.isEmpty());
    m_column->setStretchFactor(m_notices, int(std::min<qsizetype>(28, 8 + 5 * said.count('\n') + said.size() / 30)));
    m_checks->setVisible(!isAsking && (isBusy || m_showsVerdict));
    m_questions->setVisible(isAsking);
    m_line->setPlaceholderText(m_questions->wantsText() ? Tr::tr("Type or scan the answer, then press F1")
                               : isBusy || isAsking     ? QString()
                                                        : Tr::tr("Scan or type a serial number, then Enter"));
    m_keys->setText(keysText());
}

} // namespace pinwatch
