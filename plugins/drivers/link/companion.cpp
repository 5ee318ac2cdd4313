#include "link/companion.h"

#include "companions/reports.h"
#include "core/library_folder.h"
#include "core/machine_fault.h"

#include <cstring>

namespace pinwatch::devices {

void Companion::start(const QString &name, const QStringList &arguments)
{
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, [this] { readReports(); });
    QObject::connect(&m_process, &QProcess::finished, [this, name] {
        readReports();
        const QString complaint = QString::fromUtf8(m_process.readAllStandardError()).trimmed().section('\n', -1);
        end(MachineFault("%1 broke off%2", name, complaint.isEmpty() ? QString() : ": " + complaint).message());
    });
    QObject::connect(&m_process, &QProcess::errorOccurred, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            end(MachineFault("%1: %2", m_process.program(), m_process.errorString()).message());
    });
    m_process.start(inLibraryFolder(name), arguments);
}

void Companion::stop(int milliseconds)
{
    m_process.disconnect();
    m_process.closeWriteChannel();
    if (m_process.state() == QProcess::NotRunning || m_process.waitForFinished(milliseconds))
        return;
    m_process.kill();
    m_process.waitForFinished();
}

void Companion::readReports()
{
    using companions::Report;
    m_reports += m_process.readAllStandardOutput();
    companions::ReportHeader header{};
    constexpr qsizetype headerSize = sizeof header;
    while (m_reports.size() >= headerSize) {
        std::memcpy(&header, m_reports.constData(), headerSize);
        if (m_reports.size() < headerSize + header.size)
            break;
        const QByteArray bytes = m_reports.sliced(headerSize, header.size);
        m_reports.remove(0, headerSize + header.size);
        switch (header.kind) {
        case Report::Ready: m_hasConnected = true; break;
        case Report::Sent: noteSent(); break;
        case Report::Received: m_events.received(bytes); break;
        case Report::Ended: end(QString::fromUtf8(bytes)); break;
        }
    }
    m_events.progressed();
}

void Companion::end(const QString &cause)
{
    noteEnding();
    m_events.ended(cause);
}

} // namespace pinwatch::devices
