#include "cli/terminal_prompter.h"

#include "engine/prompt_image.h"

#include <QFile>
#include <QRegularExpression>

#include <mutex>
#include <poll.h>
#include <termios.h>
#include <thread>

namespace pinwatch::cli {
namespace {

/// How soon a question notices that it is withdrawn.
constexpr std::chrono::milliseconds promptTick(20);

class Terminal {
public:
    Terminal(int input, int output) : m_input(input)
    {
        m_output.open(output, QIODevice::WriteOnly | QIODevice::Unbuffered);
    }

    /// Nothing if the input ends or the question is withdrawn.
    std::optional<QString> ask(const Prompt &prompt, const std::stop_token &withdrawal)
    {
        std::unique_lock turn(m_turn, std::defer_lock);
        while (!turn.try_lock_for(promptTick)) {
            if (withdrawal.stop_requested())
                return {};
        }
        while (true) {
            // What was typed before the question showed is no answer to it.
            ::tcflush(m_input, TCIFLUSH);
            show(prompt.text + (prompt.choices.isEmpty() ? QString() : " [" + prompt.choices.join('/') + ']') + "\n> ");
            std::optional<QString> line = readLine(withdrawal);
            if (!line)
                show("(not answered)\n");
            if (!line || prompt.choices.isEmpty() || prompt.choices.contains(*line))
                return line;
            for (const QString &choice : prompt.choices) {
                if (choice.compare(*line, Qt::CaseInsensitive) == 0)
                    return choice;
            }
        }
    }

private:
    void show(QString text)
    {
        static const QRegularExpression control(R"([^\P{Cc}\n\t])");
        m_output.write(text.replace(control, QString(QChar::ReplacementCharacter)).toUtf8());
    }

    std::optional<QString> readLine(const std::stop_token &withdrawal) const
    {
        QByteArray line;
        while (!line.endsWith('\n')) {
            pollfd watched{m_input, POLLIN, 0};
            char byte = 0;
            if (withdrawal.stop_requested())
                return {};
            if (::poll(&watched, 1, int(promptTick.count())) <= 0)
                continue;
            if (::read(m_input, &byte, 1) != 1)
                return {};
            line += byte;
        }
        return QString::fromUtf8(line).trimmed();
    }

    int m_input;
    QFile m_output;
    std::timed_mutex m_turn;
};

} // namespace

Prompter terminalPrompter(int input, int output)
{
    const pid_t foreground = ::tcgetpgrp(input);
    if (::isatty(input) == 0 || (foreground > 0 && foreground != ::getpgrp()) || qEnvironmentVariableIsSet("CI"))
        return {};
    return [terminal = std::make_shared<Terminal>(input, output)](Prompt prompt, const auto &answer) {
        if (const QString image = PromptImage::current(); !image.isEmpty())
            prompt.text.prepend("See " + image + '\n');
        const auto asking = std::make_shared<std::jthread>([=](const std::stop_token &withdrawal) {
            const std::optional<QString> reply = terminal->ask(prompt, withdrawal);
            if (!withdrawal.stop_requested())
                answer(reply);
        });
        return [asking] { *asking = {}; };
    };
}

} // namespace pinwatch::cli
