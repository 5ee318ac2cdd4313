#include "editor/outlines/device_terminal.h"

#include "core/error.h"
#include "core/secrets.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/traffic_view.h"
#include "editor/steplist/list_editor.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace pinwatch {

DeviceTerminal::DeviceTerminal(Document &document, QString device, Connector connector)
    : m_document(document), m_device(std::move(device)), m_connector(std::move(connector)),
      m_view(new TrafficView(TrafficView::Detail::TextOnly)), m_line(new QLineEdit), m_remark(quietLabel()),
      m_failure(new ProblemLabel), m_addStep(new QPushButton(Tr::tr("Add as Step"))),
      m_hangUp(new QPushButton(Tr::tr("Disconnect")))
{
    constexpr int linesShown = 6;
    m_view->setFixedHeight(fontMetrics().lineSpacing() * (linesShown + 1));
    m_view->hide();
    m_line->setObjectName("terminalCommand");
    m_line->setAccessibleName(Tr::tr("Command to try"));
    m_line->setPlaceholderText(Tr::tr("Try a command, and press Enter"));
    m_remark->setObjectName("terminalRemark");
    m_remark->setMinimumWidth(1);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_addStep, m_hangUp}) {
        button->setAutoDefault(false);
        button->hide();
        buttons->addWidget(button);
    }
    makeColumn(*this, 4, {m_view, m_line, m_remark, m_failure}, {0, 0, 4, 0})->addLayout(buttons);

    // A console may print faster than a window can show it.
    m_showSoon.setSingleShot(true);
    m_showSoon.setInterval(50);
    m_showSoon.callOnTimeout(this, [this] {
        m_view->setTraffic(m_traffic.entries());
        if (std::exchange(m_hasGrown, false))
            scrollIntoSight();
    });
    connect(m_addStep, &QPushButton::clicked, this, &DeviceTerminal::chooseDiagram);
    connect(m_hangUp, &QPushButton::clicked, this, &DeviceTerminal::hangUp);
    showState({});
}

void DeviceTerminal::hangUp()
{
    m_connection.reset();
    m_unanswered = 0;
    showState({});
}

void DeviceTerminal::present()
{
    m_line->setFocus();
    scrollIntoSight();
}

void DeviceTerminal::hideEvent(QHideEvent *event)
{
    // Out of sight it would keep a port from other programs unnoticed.
    if (!event->spontaneous())
        hangUp();
}

/// Return comes here from the line. It must go no further, or it would close the dialog of a station.
void DeviceTerminal::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        send();
    else
        QWidget::keyPressEvent(event);
}

/// It is the last thing in a form that is often too long for its panel.
void DeviceTerminal::scrollIntoSight()
{
    for (QWidget *outer = parentWidget(); outer; outer = outer->parentWidget()) {
        if (const auto *area = qobject_cast<QScrollArea *>(outer))
            return area->verticalScrollBar()->setValue(area->verticalScrollBar()->maximum());
    }
}

TalkingDevice &DeviceTerminal::talker()
{
    if (!m_connection)
        m_connection = m_connector();
    auto *talking = dynamic_cast<TalkingDevice *>(m_connection.get());
    if (!talking) {
        m_connection.reset();
        throw Error(Tr::tr("This type of device takes no typed commands."));
    }
    talking->setListener([this](bool isSent, const QString &text) {
        m_traffic.add(0, m_device, isSent, text);
        if (!m_showSoon.isActive())
            m_showSoon.start();
    });
    return *talking;
}

void DeviceTerminal::send()
{
    m_trial.reset();
    try {
        talker().tryCommand(m_line->text(), [this](const TalkingDevice::Trial &trial) { noteTrial(trial); });
    } catch (const Error &error) {
        return showState({}, error.message());
    }
    ++m_unanswered;
    m_view->show();
    m_hangUp->show();
    // A station has no diagrams.
    m_addStep->setHidden(m_document.suite().diagrams.isEmpty());
    m_line->selectAll();
    showState(Tr::tr("Waiting for the answer…"));
}

void DeviceTerminal::noteTrial(const TalkingDevice::Trial &trial)
{
    if (--m_unanswered == 0 && trial.error.isEmpty())
        m_trial = trial;
    showState(trial.remark.isEmpty() ? QString() : fill(Tr::tr("Answer: %1"), shortened(trial.remark, 200)),
              trial.error);
}

void DeviceTerminal::showState(const QString &remark, const QString &failure)
{
    showOrHide(*m_remark, withoutSecrets(remark));
    m_failure->setProblem(withoutSecrets(failure));
    m_addStep->setEnabled(m_trial.has_value());
    m_hangUp->setEnabled(m_connection != nullptr);
    m_hasGrown = m_line->hasFocus();
    m_showSoon.start();
}

void DeviceTerminal::chooseDiagram()
{
    QStringList names;
    for (const Diagram &diagram : m_document.suite().diagrams) {
        if (diagram.library.isEmpty())
            names.append(diagram.name);
    }
    if (names.isEmpty())
        return showState({}, Tr::tr("Add a diagram for the step first."));
    if (names.size() == 1)
        return addStepTo(names.first());
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString &name : std::as_const(names))
        menu->addAction(menuText(name), this, [this, name] { addStepTo(name); });
    menu->popup(m_addStep->mapToGlobal(m_addStep->rect().bottomLeft()));
}

void DeviceTerminal::addStepTo(const QString &diagram)
{
    if (!m_trial)
        return;
    m_line->setFocus();
    m_line->selectAll();
    Step step{.block = m_trial->block, .with = {{"device", m_device}}};
    for (const auto &[key, value] : m_trial->settings)
        step.with.append(key, value);
    try {
        if (withoutSecrets(Value(m_trial->settings)) != Value(m_trial->settings))
            throw Error(Tr::tr("The command holds a secret from the environment, which is never stored."));
        const QString name = ListEditor(m_document, diagram).append(step);
        showState(fill(Tr::tr("Added %1 at the end of %2."), name, diagram));
    } catch (const Error &error) {
        showState({}, error.message());
    }
}

} // namespace pinwatch
