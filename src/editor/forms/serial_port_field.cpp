#include "editor/forms/field_kinds.h"

#include "core/tr.h"
#include "editor/forms/value_typing.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"

#include <QDir>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QtSerialPort/QSerialPortInfo>

namespace pinwatch {
namespace {

/// Which adapter is ttyUSB0 depends on the order in which they were plugged in. One with a serial number has a name
/// that does not.
QString lastingNameOf(const QSerialPortInfo &port)
{
    if (!port.serialNumber().isEmpty()) {
        for (const QFileInfo &link : QDir("/dev/serial/by-id").entryInfoList(QDir::Files | QDir::System)) {
            if (link.canonicalFilePath() == port.systemLocation())
                return link.filePath();
        }
    }
    return port.systemLocation();
}

class SerialPortField : public Field {
public:
    SerialPortField(Document &document, const Parameter &parameter)
        : Field(document, parameter), m_line(new QLineEdit), m_menu(new QMenu(this))
    {
        setInput(m_line);
        auto *button = new QToolButton;
        button->setObjectName("choosePort");
        button->setIcon(icon("device"));
        button->setText(Tr::tr("Choose a Port"));
        button->setToolTip(button->text());
        button->setMenu(m_menu);
        button->setPopupMode(QToolButton::InstantPopup);
        layout()->addWidget(button);
        connect(m_menu, &QMenu::aboutToShow, this, &SerialPortField::listPorts);
        connect(m_line, &QLineEdit::textEdited, this,
                [this](const QString &text) { report(fieldValue(Type::Text, text)); });
        connect(m_line, &QLineEdit::returnPressed, this, &Field::finished);
    }

protected:
    void showContext(const FormContent &) override { m_line->setPlaceholderText(placeholder()); }

    void showValue(const std::optional<Value> &value) override
    {
        m_line->setText(value ? fieldText(Type::Text, *value) : QString());
    }

private:
    void listPorts()
    {
        m_menu->clear();
        for (const QSerialPortInfo &port : QSerialPortInfo::availablePorts()) {
            const QString title =
                QStringList{port.systemLocation(), port.description(), port.serialNumber()}.join("  ");
            m_menu->addAction(menuText(title.trimmed()), this, [this, name = lastingNameOf(port)] {
                m_line->setText(name);
                reportFinal(Value(name));
            });
        }
        if (m_menu->isEmpty())
            m_menu->addAction(Tr::tr("No serial port is plugged in"))->setEnabled(false);
    }

    QLineEdit *m_line;
    QMenu *m_menu;
};

} // namespace

Field *makeSerialPortField(Document &document, const Parameter &parameter)
{
    return new SerialPortField(document, parameter);
}

} // namespace pinwatch
