#include "link/connection.h"

#include "core/message_of.h"
#include "core/text.h"

namespace pinwatch::devices {

Connection::Connection(QString name, std::unique_ptr<Protocol> protocol)
    : m_name(std::move(name)), m_protocol(std::move(protocol))
{
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout([this] { pursueSubmitted(); });
}

Connection::Ticket Connection::enqueue(Job job, std::function<void()> wake)
{
    Request &request =
        *m_requests.emplace_back(std::make_unique<Request>(Request{++m_lastTicket, std::move(job), std::move(wake)}));
    if (m_requests.size() == 1)
        request.task.emplace(serve(request)).start();
    return request.ticket;
}

std::optional<Connection::Reply> Connection::pursue(Ticket ticket)
{
    if (m_requests.empty() || m_requests.front()->ticket != ticket)
        return std::nullopt;
    Request &first = *m_requests.front();
    if (!first.task)
        first.task.emplace(serve(first)).start();
    std::optional<Reply> reply = std::exchange(first.reply, {});
    if (reply)
        cancel(ticket);
    return reply;
}

void Connection::cancel(Ticket ticket)
{
    std::erase_if(m_requests, [&](const auto &request) { return request->ticket == ticket; });
    if (!m_requests.empty() && !m_requests.front()->task)
        m_requests.front()->wake();
}

void Connection::submit(Job job, Callback done)
{
    enqueue(std::move(job), [this] { m_soon.start(); });
    m_requests.back()->done = std::move(done);
}

void Connection::pursueSubmitted()
{
    const Callback done = m_requests.empty() ? Callback() : m_requests.front()->done;
    if (const std::optional<Reply> reply = done ? pursue(m_requests.front()->ticket) : std::nullopt)
        done(*reply);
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
    request.wake();
}

} // namespace pinwatch::devices
