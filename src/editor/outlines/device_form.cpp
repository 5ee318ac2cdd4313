#include "editor/outlines/part_form.h"

#include "core/secrets.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/outlines/device_terminal.h"
#include "editor/session/run_session.h"
#include "editor/widgets/labels.h"
#include "runner/device_pool.h"
#include "suite/described_keys.h"
#include "suite/linked.h"

#include <QComboBox>
#include <QPushButton>
#include <QTimer>

namespace pinwatch {
namespace {

class DeviceForm : public PartForm {
public:
    DeviceForm(Document &document, const RunSession &session, const SuitePath &path)
        : PartForm(document, path), m_session(session), m_test(new QPushButton), m_finding(plainLabel()),
          m_failure(new ProblemLabel),
          m_terminal(new DeviceTerminal(document, path.name(), [this] { return connectionForTerminal(); }))
    {
        addNameField();
        m_type = addChoice("ownType", Tr::tr("Type"), [this](const QString &type) { changeType(type); });
        for (const DeviceDescription *type : document.catalog().all<DeviceDescription>())
            m_type->addItem(type->title, type->name);
        m_form = addForm([this](Suite &suite, const SettingEdit &edit) { edit.applyTo(deviceIn(suite).settings); });
        m_finding->setObjectName("finding");
        m_finding->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_finding->setMinimumWidth(1);
        addRow({}, m_test);
        addWidget(m_finding);
        addWidget(m_failure);
        addWidget(m_terminal);
        connect(m_test, &QPushButton::clicked, this, [this] { m_connection ? endTest() : startTest(); });
        // A run must have the device to itself.
        connect(&session, &RunSession::stateChanged, this, [this] { letGo(); });
        connect(&session, &RunSession::aboutToStart, this, [this] { letGo(); });
        endTest();
    }

protected:
    bool fillIn() override
    {
        const Device *device = named(document().suite().devices, path().name());
        if (!device)
            return false;
        const auto *type = document().catalog().find<DeviceDescription>(device->type);
        setHeading(type ? type->title : device->type, type ? type->help : QString());
        m_type->setCurrentIndex(m_type->findData(device->type));
        m_form->setContent({withUnknownKeys(keysOfDevice(device->type, document().catalog()), device->settings),
                            device->settings, path()});
        // What was found says nothing about other settings.
        const Suite whole = assembled(document().suite());
        const Device &inForce = *named(whole.devices, path().name());
        const Settings variables = document().scope().values();
        if (m_inForce != inForce || m_variables != variables)
            letGo();
        m_inForce = inForce;
        m_variables = variables;
        return true;
    }

private:
    Device &deviceIn(Suite &suite) const { return *named(suite.devices, path().name()); }

    /// The settings that the new type has too stay.
    void changeType(const QString &type)
    {
        document().edit(fill(Tr::tr("Change %1"), Tr::tr("Type")), [&](Suite &suite) {
            Device &device = deviceIn(suite);
            const Parameters kept = keysOfDevice(type, document().catalog());
            for (const Parameter &key : keysOfDevice(std::exchange(device.type, type), document().catalog())) {
                if (const Parameter *same = findParameter(kept, key.name); !same || same->type != key.type)
                    device.settings.remove(key.name);
            }
        });
    }

    std::unique_ptr<DeviceConnection> makeConnection() const
    {
        for (const Diagnostic &problem : document().diagnostics()) {
            if (problem.severity == Severity::Error && SuitePath(problem.path).isWithin(path()))
                throw Error(Tr::tr("Mend the settings first."));
        }
        const Catalog &catalog = document().catalog();
        if (!catalog.find<DeviceDescription>(m_inForce.type))
            throw Error(Tr::tr("Mend the settings first."));
        const QString folder = folderOfFile(fileOfDevice(assembled(document().suite()), m_inForce.name));
        const Settings settings = resolvedSettings(m_inForce, catalog, document().scope().startingAt(folder));
        return (*catalog.maker<DeviceMaker>(Family::Device, m_inForce.type))(m_inForce.name, settings);
    }

    /// A port opens only once, so the test and the terminal take turns.
    std::unique_ptr<DeviceConnection> connectionForTerminal()
    {
        endTest();
        return makeConnection();
    }

    void letGo()
    {
        m_terminal->hangUp();
        endTest();
    }

    void startTest()
    {
        m_terminal->hangUp();
        try {
            m_connection = makeConnection();
        } catch (const Error &error) {
            return endTest({}, error.message());
        }
        showTest(Tr::tr("Connecting…"), {});
        m_connection->test([this](bool succeeded, const QString &finding) {
            // Later, as the connection may not be destroyed from within its own call.
            QTimer::singleShot(0, this, [=, this] { succeeded ? endTest("✓ " + finding) : endTest({}, finding); });
        });
    }

    /// Lets go of the device.
    void endTest(const QString &finding = {}, const QString &failure = {})
    {
        m_connection.reset();
        showTest(finding, failure);
    }

    void showTest(const QString &finding, const QString &failure)
    {
        m_test->setText(m_connection ? Tr::tr("Cancel Test") : Tr::tr("Test Connection"));
        m_test->setEnabled(!m_session.isActive());
        m_terminal->setEnabled(!m_session.isActive());
        showOrHide(*m_finding, withoutSecrets(finding));
        m_failure->setProblem(withoutSecrets(failure));
    }

    const RunSession &m_session;
    QComboBox *m_type;
    SettingsForm *m_form;
    QPushButton *m_test;
    QLabel *m_finding;
    ProblemLabel *m_failure;
    DeviceTerminal *m_terminal;
    Device m_inForce; ///< As a run would have it: the station's, if that replaces it
    Settings m_variables;
    std::unique_ptr<DeviceConnection> m_connection;
};

} // namespace

PropertyPage *makeDeviceForm(Document &document, const RunSession &session, const SuitePath &path)
{
    return path.kind() == PartKind::Device ? new DeviceForm(document, session, path.upTo(PartKind::Device)) : nullptr;
}

} // namespace pinwatch
