#include "blocks/families.h"
#include "blocks/text_search.h"
#include "engine/prompt_image.h"

#include <QFileInfo>

#include <mutex>

namespace pinwatch::blocks {
namespace {

/// One open question. It brings the answer from whichever thread to the engine's, unless it is destroyed first.
class Question {
public:
    using Reply = std::optional<QString>;

    Question(const Prompter &prompter, const Prompt &prompt, Firing &firing)
    {
        m_line->receiver = &m_receiver;
        m_withdraw = prompter(prompt, [this, &firing, line = m_line](const Reply &reply) {
            const auto deliver = [this, &firing, reply] {
                m_reply.emplace(reply);
                firing.wake();
            };
            if (const std::lock_guard lock(line->mutex); line->receiver)
                QMetaObject::invokeMethod(line->receiver, deliver, Qt::QueuedConnection);
        });
    }

    ~Question()
    {
        {
            const std::lock_guard lock(m_line->mutex);
            m_line->receiver = nullptr;
        }
        if (m_withdraw)
            m_withdraw();
    }

    Q_DISABLE_COPY_MOVE(Question)

    bool isOpen() const { return !m_reply; }
    Reply reply() const { return *m_reply; }

private:
    struct Line {
        std::mutex mutex;
        QObject *receiver = nullptr;
    };

    QObject m_receiver;
    std::shared_ptr<Line> m_line = std::make_shared<Line>();
    std::function<void()> m_withdraw;
    std::optional<Reply> m_reply;
};

class AskOperator : public Block {
public:
    explicit AskOperator(const BlockSetup &setup)
        : m_host(setup.host), m_step(setup.step), m_variable(setup.settings["variable"].text()),
          m_pattern(setup.settings["pattern"].text()), m_choices(setup.settings["choices"].texts()),
          m_image(setup.settings["image"].text())
    {}

    void fire(Firing &firing) override
    {
        const Value given = m_variable.isEmpty() ? Value() : m_host.scope().resolve(variableReference(m_variable));
        if (given.isNil() || given == Value(""))
            return ask(firing, {});
        if (const QString objection = objectionTo(displayString(given)); !objection.isEmpty())
            throw Error("the variable \"%1\" is no answer: %2", m_variable, objection);
        accept(firing, displayString(given), "the variable " + m_variable);
    }

    void resume(Firing &firing) override
    {
        if (m_question->isOpen())
            return firing.waitForWake();
        const Question::Reply reply = m_question->reply();
        m_question.reset();
        if (!reply)
            throw Error("the operator did not answer %1", briefText(firing.input(0)));
        if (const QString objection = objectionTo(*reply); !objection.isEmpty())
            return ask(firing, objection + '\n');
        accept(firing, *reply, "the operator");
    }

    void cancel() override { m_question.reset(); }

private:
    void ask(Firing &firing, const QString &preface)
    {
        if (!m_host.prompter())
            throw Error("there is nobody to answer %1; %2", briefText(firing.input(0)),
                        m_variable.isEmpty()
                            ? QString("give the step a \"variable\", and answer with --set NAME=ANSWER")
                            : fill("answer with --set %1=%2", m_variable,
                                   m_choices.isEmpty() ? QString("ANSWER") : m_choices.join('|')));
        // "Does it look like this?" has no true answer without the picture.
        if (!m_image.isEmpty() && !QFileInfo(m_image).isFile())
            throw Error("the image %1 is not there", m_image);
        const PromptImage image(m_image);
        m_question.emplace(m_host.prompter(), Prompt{preface + firing.input(0).text(), m_choices}, firing);
        firing.waitForWake();
    }

    QString objectionTo(const QString &answer) const
    {
        if (!m_choices.isEmpty() && !m_choices.contains(answer))
            return fill("%1 is not one of %2", briefText(answer), m_choices.join(", "));
        if (!m_pattern.isEmpty() && !TextSearch(m_pattern, TextSearch::Extent::WholeText).match(answer).hasMatch())
            return fill("%1 does not match %2", briefText(answer), m_pattern);
        return {};
    }

    void accept(Firing &firing, const QString &answer, const QString &from)
    {
        m_host.log({firing.time(), m_step,
                    fill("%1 answered %2 with %3", from, briefText(firing.input(0)), printString(answer))});
        firing.write(0, answer);
    }

    BlockHost &m_host;
    QString m_step;
    QString m_variable;
    QString m_pattern;
    QStringList m_choices;
    QString m_image;
    std::optional<Question> m_question;
};

} // namespace

void addPromptBlock(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Results")};
    section.add(
        {{.name = "operator.prompt",
          .title = Tr::tr("Ask the operator"),
          .help = Tr::tr("Asks a question, in a dialog or on the terminal, and logs the answer. If the operator "
                         "declines, or there is nobody to ask, as in CI, that is an error."),
          .parameters =
              {input("text", Type::Text, Tr::tr("Question"), Tr::tr("What the operator reads.")),
               {.name = "choices",
                .type = Type::Texts,
                .title = Tr::tr("Choices"),
                .help = Tr::tr("The possible answers. If left out, the operator types one.")},
               {.name = "pattern",
                .type = Type::Pattern,
                .title = Tr::tr("Pattern"),
                .help =
                    Tr::tr("A regular expression that the whole answer must match, or the question is asked again.")},
               {.name = "variable",
                .type = Type::Text,
                .title = Tr::tr("Variable"),
                .help = Tr::tr("The name of a variable that is declared as empty text. If it holds something, as "
                               "after --set, that is the answer and nobody is asked.")},
               {.name = "image",
                .type = Type::Path,
                .title = Tr::tr("Image"),
                .help = Tr::tr("A picture to show with the question: PNG, JPEG or SVG. A terminal names its file.")}},
          .conflict = patternConflict},
         {{"out", Tr::tr("The answer."), Type::Text}}},
        makerOf<AskOperator>());
}

} // namespace pinwatch::blocks
