#pragma once

#include "engine/device.h"
#include "results/traffic_log.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace pinwatch {

class Document;
class ProblemLabel;
class TrafficView;

/// Sends what is typed to a device, shows the traffic, and makes a step of the last command that worked.
class DeviceTerminal : public QWidget {
    Q_OBJECT
public:
    /// May throw an Error.
    using Connector = std::function<std::unique_ptr<DeviceConnection>()>;

    DeviceTerminal(Document &document, QString device, Connector connector);

    /// Lets go of the device. The next command connects again.
    void hangUp();
    /// Brings it into sight, ready for typing.
    void present();

protected:
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void scrollIntoSight();
    TalkingDevice &talker();
    void send();
    void noteTrial(const TalkingDevice::Trial &trial);
    void showState(const QString &remark, const QString &failure = {});
    void chooseDiagram();
    void addStepTo(const QString &diagram);

    Document &m_document;
    QString m_device;
    Connector m_connector;
    TrafficView *m_view;
    QLineEdit *m_line;
    QLabel *m_remark;
    ProblemLabel *m_failure;
    QPushButton *m_addStep;
    QPushButton *m_hangUp;
    TrafficLog m_traffic;
    QTimer m_showSoon;
    std::optional<TalkingDevice::Trial> m_trial; ///< Of the last command, if that worked
    bool m_hasGrown = false;
    int m_unanswered = 0;
    std::unique_ptr<DeviceConnection> m_connection;
};

} // namespace pinwatch
