#include "link/connection.h"

#include "core/message_of.h"
#include "core/text.h"

#include <QScopedValueRollback>

namespace pinwatch::devices {

Connection::Connection(QString name, std::unique_ptr<Protocol> protocol)
    : m_name(std::move(name)), m_protocol(std::move(protocol))
{
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout([this] { advance(); });
}

Connection::Ticket Connection::submit(Job job, Callback done)
{
    m_requests.push_back(std::make_unique<Request>(Request{++m_lastTicket, std::move(job), std::move(done)}));
    // Over loopback, a turn of the event loop is a good part of a query's time.
    if (m_requests.size() == 1) {
        const QScopedValueRollback submitting(m_isSubmitting, true);
        advance();
    }
    return m_lastTicket;
}

void Connection::cancel(Ticket ticket)
{
    std::erase_if(m_requests, [&](const auto &request) { return request->ticket == ticket; });
    m_soon.start();
}

void Connection::test(TestCallback done)
{
    submit([this] { return m_protocol->test(); },
           [done = std::move(done)](const Reply &reply) {
               done(reply.error.isEmpty(), reply.error.isEmpty() ? reply.value.text() : reply.error);
           });
}

void Connection::tryCommand(const QString &command, std::function<void(const Trial &)> done)
{
    const auto trial = std::make_shared<Trial>();
    submit([this, command, trial] { return runTrial(command, *trial); },
           [trial, done = std::move(done)](const Reply &reply) {
               trial->error = reply.error;
               done(*trial);
           });
}

Task<Value> Connection::runTrial(const QString &command, Trial &trial)
{
    trial = co_await m_protocol->tryCommand(command);
    co_return Value();
}

void Connection::advance()
{
    if (m_requests.empty())
        return;
    Request &first = *m_requests.front();
    if (!first.task)
        first.task.emplace(serve(first)).start();
    else if (first.reply)
        handOverReply();
}

void Connection::handOverReply()
{
    m_served = std::move(m_requests.front());
    m_requests.pop_front();
    if (!m_requests.empty())
        m_soon.start();
    const Reply reply = std::exchange(*m_served->reply, {});
    m_served->done(reply);
}

Task<> Connection::serve(Request &request)
{
    Reply reply;
    try {
        reply.value = co_await request.job();
    } catch (const std::exception &failure) {
        reply.error = fill("%1: %2", m_name, messageOf(failure));
        reply.isMisbehaviour = dynamic_cast<const Misbehaviour *>(&failure) != nullptr;
    }
    reply.remarks = m_protocol->remarks().take();
    request.reply = std::move(reply);
    if (m_isSubmitting)
        m_soon.start();
    else
        handOverReply();
}

DeviceMaker deviceMaker(const std::function<std::unique_ptr<Protocol>(const Settings &)> &make)
{
    return [make](const QString &name, const Settings &settings) {
        return std::make_unique<Connection>(name, make(settings));
    };
}

} // namespace pinwatch::devices
