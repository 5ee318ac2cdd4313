#include "core/json.h"
#include "core/value_text.h"
#include "drivers.h"
#include "settings/command_text.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

#include <algorithm>

namespace pinwatch::devices {
namespace {

QString urlSpelling(const Value &value, QStringView /*before*/)
{
    const QString text = plainSpelling(value);
    // No encoding makes these a name: each would ask for something else.
    if (text.isEmpty() || text == "." || text == "..")
        throw Error("it would change the path");
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QUrl urlOf(const Settings &step)
{
    const QString text = filledText(step, "url", urlSpelling);
    QUrl url(text);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        throw Error("%1 is no address such as http://host:8080/path", briefText(text));
    return url;
}

QNetworkRequest requestOf(const Settings &step)
{
    static const QRegularExpression token(R"(\A[-!#$%&'*+.^_`|~\w]+\z)");
    QNetworkRequest request(urlOf(step));
    // Qt would hand the headers, with their tokens, to any server that it is sent on to.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
    if (const Value &body = step["body"]; !body.isNil())
        request.setHeader(QNetworkRequest::ContentTypeHeader,
                          body.isText() ? "text/plain; charset=utf-8" : "application/json");
    for (const auto &[name, value] : step["headers"].dictionary()) {
        if (!name.contains(token))
            throw Error("%1 cannot be the name of a header", briefText(name));
        try {
            request.setRawHeader(name.toLatin1(),
                                 (value.isBoolean() ? printString(value) : plainSpelling(value)).toUtf8());
        } catch (const Error &error) {
            throw Error("the header %1 cannot be sent: %2", name, error.message());
        }
    }
    return request;
}

class HttpRequest final : public Block {
public:
    explicit HttpRequest(const BlockSetup &setup)
        : m_host(setup.host), m_settings(setup.settings), m_wantsJson(setup.usedOutputs.contains("json"))
    {
        for (const Parameter &parameter : setup.signature.parameters) {
            if (parameter.input)
                m_inputs.append(parameter.name);
        }
    }
    ~HttpRequest() override { cancel(); }
    Q_DISABLE_COPY_MOVE(HttpRequest)

    void fire(Firing &firing) override
    {
        for (int i = 0; i < m_inputs.size(); ++i)
            m_settings.set(m_inputs[i], firing.input(i));
        send(requestOf(m_settings));
        const auto wake = [&firing] { firing.wake(); };
        QObject::connect(m_reply, &QNetworkReply::finished, wake);
        QObject::connect(m_reply, &QNetworkReply::readyRead, wake);
        QObject::connect(m_reply, &QNetworkReply::redirected, [this] { m_unanswered = 0; });
        QObject::connect(m_reply, &QNetworkReply::requestSent, [this, wake] {
            ++m_unanswered;
            wake();
        });
        m_timer.callOnTimeout(m_reply, wake);
        m_timer.setSingleShot(true);
        m_timer.start(int(std::min(m_settings["answer-timeout"].toDouble() * 1000, 2e9)));
        firing.waitForWake();
    }

    void resume(Firing &firing) override
    {
        constexpr qint64 mostMiB = 64;
        if (m_reply->bytesAvailable() > mostMiB << 20)
            throw Error("%1: the answer is larger than %2 MiB", m_title, mostMiB);
        // Qt asks again if the server hangs up, which would hide a unit that crashes on the first request.
        if (m_unanswered > 1 || m_reply->error() == QNetworkReply::RemoteHostClosedError)
            fail(firing, "the server hung up before it had answered");
        else if (m_reply->isFinished())
            finish(firing);
        else if (m_timer.isActive())
            return firing.waitForWake();
        else if (m_unanswered > 0)
            fail(firing, fill("no whole answer within %1 s", m_settings["answer-timeout"].toDouble()));
        else
            throw Error("%1: no connection within %2 s", m_title, m_settings["answer-timeout"].toDouble());
        cancel();
    }

    void cancel() override
    {
        m_timer.stop();
        if (m_reply)
            std::exchange(m_reply, nullptr)->disconnect();
        m_network.reset();
    }

private:
    enum Output { Status, Body, Json };

    /// Each request has a connection of its own, so a second sending always means that the first was not answered.
    void send(const QNetworkRequest &request)
    {
        const Value &body = m_settings["body"];
        QString method = m_settings["method"].text().toUpper();
        if (method.isEmpty())
            method = body.isNil() ? "GET" : "POST";
        m_title = method + ' ' + request.url().toDisplayString(QUrl::RemoveUserInfo);
        m_unanswered = 0;
        m_network = std::make_unique<QNetworkAccessManager>();
        if (method == "HEAD")
            m_reply = m_network->head(request);
        else if (method == "GET" && body.isNil())
            m_reply = m_network->get(request);
        else
            m_reply = m_network->sendCustomRequest(request, method.toLatin1(),
                                                   body.isNil() || body.isText() ? body.text().toUtf8() : toJson(body));
    }

    void finish(Firing &firing)
    {
        constexpr int firstRefusal = 400;
        const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const bool isRefusal = status >= firstRefusal;
        // The codes above this range only repeat the status.
        const bool isBroken = m_reply->error() != QNetworkReply::NoError &&
                              (!isRefusal || m_reply->error() < QNetworkReply::ProxyConnectionRefusedError);
        if (m_reply->error() == QNetworkReply::InsecureRedirectError)
            throw Error("%1: the server sends on to another server or port, which is not followed", m_title);
        if (status == 0 || isBroken)
            throw Error("%1: %2", m_title, m_reply->errorString());
        const QByteArray body = m_reply->readAll();
        const QString text = QString::fromUtf8(body);
        firing.write(Status, status);
        if (isRefusal && !firing.isWatched(Status))
            return fail(firing, fill("status %1", status) + (text.isEmpty() ? "" : ", " + briefText(text)));
        firing.write(Body, text);
        try {
            if (m_wantsJson)
                firing.write(Json, fromJson(text.toUtf8(), m_host.checkpoint()));
        } catch (const Error &error) {
            // A refusal that was asked for often comes as a web page.
            if (!isRefusal)
                throw Error("%1: the answer %2 is %3", m_title, briefText(text), error.message());
        }
    }

    void fail(Firing &firing, const QString &cause) const { firing.judge({Verdict::Failed, m_title + ": " + cause}); }

    BlockHost &m_host;
    Settings m_settings;
    bool m_wantsJson;
    QStringList m_inputs;
    QString m_title;
    std::unique_ptr<QNetworkAccessManager> m_network;
    QNetworkReply *m_reply = nullptr; ///< The manager owns it
    QTimer m_timer;
    int m_unanswered = 0; ///< How often the request has been sent
};

} // namespace

void addHttpDrivers(Drivers &drivers)
{
    drivers.blocks["http.request"] = makerOf<HttpRequest>();
}

} // namespace pinwatch::devices
