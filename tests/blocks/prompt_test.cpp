#include "cli/terminal_prompter.h"
#include "support/running.h"
#include "support/test_registry.h"

#include <poll.h>
#include <pty.h>
#include <thread>

namespace pinwatch::test {
namespace {

/// A pseudo-terminal, with an operator who types one reply at each prompt sign.
class OperatorAtTerminal {
public:
    explicit OperatorAtTerminal(const QByteArrayList &replies)
    {
        qunsetenv("CI");
        if (::openpty(&m_keyboard, &m_terminal, nullptr, nullptr, nullptr) != 0)
            qFatal("there is no pseudo-terminal");
        m_typist = std::jthread([this, replies](const std::stop_token &stop) {
            for (qsizetype typed = 0; readScreen() || !stop.stop_requested();) {
                if (typed < replies.size() && m_screen.count("\n> ") > typed)
                    type(replies[typed++]);
            }
        });
    }

    ~OperatorAtTerminal()
    {
        m_typist = {};
        ::close(m_keyboard);
        ::close(m_terminal);
    }

    void type(const QByteArray &keys) const
    {
        QCOMPARE(::write(m_keyboard, keys.constData(), keys.size()), keys.size());
    }
    bool hasUnreadLine() const { return isReadable(m_terminal); }
    RunOptions options() const { return {.prompter = cli::terminalPrompter(m_terminal, m_terminal)}; }

    QString finalScreen()
    {
        m_typist = {};
        return m_screen;
    }

private:
    static bool isReadable(int file)
    {
        pollfd watched{file, POLLIN, 0};
        return ::poll(&watched, 1, 10) > 0;
    }

    bool readScreen()
    {
        char byte = 0;
        const bool hasRead = isReadable(m_keyboard) && ::read(m_keyboard, &byte, 1) == 1;
        m_screen.append(int(hasRead), byte);
        return hasRead;
    }

    int m_keyboard = -1;
    int m_terminal = -1;
    QByteArray m_screen;
    std::jthread m_typist;
};

QString askingStep(const QString &with, const QString &more = {})
{
    return fill("ask: {block: operator.prompt, with: {%1}, %2}", with, more);
}

} // namespace

class PromptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void asksUntilTheAnswerFits()
    {
        OperatorAtTerminal person({"12x\n", " 0012 \n"});
        QCOMPARE(valuesAt("ask.out", askingStep("text: Serial, pattern: '[0-9]+'"), person.options()), "[\"0012\"]");
        VERIFY_CONTAINS(person.finalScreen(), "\"12x\" does not match");
    }

    void takesOnlyAChoiceAndNothingTypedAhead()
    {
        OperatorAtTerminal person({"\n", "NO\n"});
        person.type("yes\n");
        QTRY_VERIFY(person.hasUnreadLine());
        QCOMPARE(valuesAt("ask.out", askingStep("text: \"Lit\\e[2J\", choices: [yes, no]"), person.options()),
                 "[\"no\"]");
        VERIFY_CONTAINS(person.finalScreen(), "Lit\uFFFD[2J [yes/no]");
    }

    void asksOneQuestionAtATime()
    {
        const OperatorAtTerminal person({"a\n", "a\n"});
        const QString steps = askingStep("text: One") + ", other: {block: operator.prompt, with: {text: Two}}, both: "
                                                        "{block: flow.merge, from: {in: [ask.out, other.out]}}";
        QCOMPARE(valuesAt("both.out", steps, person.options()), "[\"a\", \"a\"]");
    }

    void theEndOfInputIsNoAnswer()
    {
        const OperatorAtTerminal person({"\x04"});
        QCOMPARE(valuesAt("ask.out", askingStep("text: Serial"), person.options()),
                 "ERROR: the operator did not answer \"Serial\"");
    }

    void aTimeoutWithdrawsTheQuestion()
    {
        OperatorAtTerminal person({});
        QCOMPARE(valuesAt("ask.out", askingStep("text: Serial", "timeout: 0.2"), person.options()),
                 "ERROR: timed out after 0.2 s");
        person.type("late\n");
        QTRY_VERIFY(person.hasUnreadLine());
    }

    void stopWithdrawsTheQuestionAndALateAnswerDoesNoHarm()
    {
        RunControl control;
        bool isWithdrawn = false;
        std::function<void(std::optional<QString>)> answerLate;
        const Prompter prompter = [&](const Prompt &, const auto &answer) {
            answerLate = answer;
            control.stop();
            return [&] { isWithdrawn = true; };
        };
        const Suite suite = suiteOf(fill("diagrams: {d: {steps: {%1}}}", askingStep("text: Serial")));
        QCOMPARE(runSuite(suite, catalog(), {.prompter = prompter}, control, {}).verdict, Verdict::Inconclusive);
        QVERIFY(isWithdrawn);
        answerLate("late");
        QCoreApplication::processEvents();
    }

    void nobodyIsAskedInCiOrWithoutATerminal()
    {
        const OperatorAtTerminal person({});
        QVERIFY(person.options().prompter);
        QFile nothing("/dev/null");
        QVERIFY(nothing.open(QFile::ReadOnly));
        QVERIFY(!cli::terminalPrompter(nothing.handle()));
        qputenv("CI", "true");
        QVERIFY(!person.options().prompter);
    }
};

PINWATCH_TEST(PromptTest)

} // namespace pinwatch::test

#include "prompt_test.moc"
