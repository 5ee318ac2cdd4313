#include "request_block.h"

#include "settings/step_pins.h"

namespace pinwatch::devices {
namespace {

class RequestBlock final : public Block {
public:
    RequestBlock(const BlockSetup &setup, JobMaker makeJob)
        : m_host(setup.host), m_step(setup.step), m_settings(setup.settings),
          m_types(findParameter(setup.signature.parameters, "device")->choices), m_makeJob(std::move(makeJob)),
          m_outputCount(int(setup.signature.outputs.size()))
    {
        m_settings.set(usedOutputsKey, Value::fromTexts(setup.usedOutputs));
        m_settings.set(wiredInputsKey, Value::fromTexts(setup.wiredInputs));
        for (const Parameter &parameter : setup.signature.parameters) {
            if (parameter.input)
                m_inputs.append(parameter.name);
        }
    }
    ~RequestBlock() override { cancel(); }
    Q_DISABLE_COPY_MOVE(RequestBlock)

    void fire(Firing &firing) override
    {
        for (int i = 0; i < m_inputs.size(); ++i)
            m_settings.set(m_inputs[i], firing.input(i));
        const QString device = m_settings["device"].text();
        m_connection = dynamic_cast<Connection *>(&m_host.device(device));
        Connection::Job job = m_connection ? m_makeJob(m_connection->protocol(), m_settings) : nullptr;
        if (!job)
            throw Error("%1: this block needs a device of type %2", device, m_types.join(" or "));
        m_ticket = m_connection->enqueue(std::move(job), [&firing] { firing.wake(); });
        firing.waitForWake();
    }

    void resume(Firing &firing) override
    {
        std::optional<Connection::Reply> reply = m_connection->pursue(m_ticket);
        if (!reply)
            return firing.waitForWake();
        m_connection = nullptr;
        for (const LogEntry &remark : std::as_const(reply->remarks))
            log(remark);
        if (reply->isMisbehaviour)
            return firing.judge({Verdict::Failed, reply->error});
        if (!reply->error.isEmpty())
            throw Error(reply->error);
        if (m_outputCount > 1) {
            for (int output = 0; output < m_outputCount; ++output)
                firing.write(output, reply->value.array()[output]);
        } else if (!reply->value.isNil()) {
            firing.write(0, std::move(reply->value));
        }
    }

    void cancel() override
    {
        if (Connection *connection = std::exchange(m_connection, nullptr))
            connection->cancel(m_ticket);
    }

private:
    /// A step in a loop would say much the same in each round.
    void log(const LogEntry &remark)
    {
        constexpr qsizetype mostOfOneStep = 10;
        QStringList &said = remark.isWarning ? m_warnings : m_notes;
        if (said.size() >= mostOfOneStep || said.contains(remark.text))
            return;
        said.append(remark.text);
        m_host.log(
            {m_host.clock().now(), m_step, fill("%1: %2", m_settings["device"].text(), remark.text), remark.isWarning});
    }

    BlockHost &m_host;
    QString m_step;
    QStringList m_warnings;
    QStringList m_notes;
    Settings m_settings;
    QStringList m_types;
    JobMaker m_makeJob;
    int m_outputCount;
    QStringList m_inputs;
    Connection *m_connection = nullptr; ///< Only during a firing
    Connection::Ticket m_ticket = 0;
};

} // namespace

BlockMaker requestBlockMaker(const JobMaker &makeJob)
{
    return [=](const BlockSetup &setup) { return std::make_unique<RequestBlock>(setup, makeJob); };
}

double answerTimeout(const Settings &step, double ofDevice)
{
    return step["answer-timeout"].isNil() ? ofDevice : step["answer-timeout"].toDouble();
}

} // namespace pinwatch::devices
