#include "editor/window/operator_prompts.h"

#include "core/tr.h"
#include "editor/widgets/labels.h"
#include "ui_prompt_dialog.h"

#include <QPointer>
#include <QPushButton>

#include <mutex>

namespace pinwatch {
namespace {

/// Shared by the run, which may withdraw the question, and the window, which may answer it. The first one wins.
class OpenQuestion {
public:
    using Answer = std::function<void(std::optional<QString>)>;

    explicit OpenQuestion(Answer answer) : m_answer(std::move(answer)) {}

    void answer(const std::optional<QString> &text)
    {
        const std::lock_guard lock(m_mutex);
        if (const Answer deliver = std::exchange(m_answer, {}))
            deliver(text);
    }

    void withdraw()
    {
        const std::lock_guard lock(m_mutex);
        m_answer = {};
    }

    QPointer<QDialog> dialog; ///< Only for the window's thread

private:
    std::mutex m_mutex;
    Answer m_answer;
};

void showPrompt(QWidget *window, const Prompt &prompt, const std::shared_ptr<OpenQuestion> &question)
{
    auto *dialog = new QDialog(window);
    question->dialog = dialog;
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::PromptDialog form;
    form.setupUi(dialog);
    dialog->setWindowTitle(Tr::tr("Question to the Operator"));
    form.question->setText(prompt.text);
    form.answer->setAccessibleName(Tr::tr("Answer"));
    form.answer->setVisible(prompt.choices.isEmpty());
    const auto answerWith = [=](QPushButton *button, const std::function<QString()> &text) {
        QObject::connect(button, &QPushButton::clicked, dialog, [=] {
            question->answer(text());
            dialog->accept();
        });
    };
    if (prompt.choices.isEmpty())
        answerWith(form.buttons->addButton(QDialogButtonBox::Ok), [field = form.answer] { return field->text(); });
    for (const QString &choice : prompt.choices) {
        QPushButton *button = form.buttons->addButton(menuText(choice), QDialogButtonBox::ActionRole);
        answerWith(button, [choice] { return choice; });
    }
    if (!prompt.choices.isEmpty()) {
        // A key that was meant for the window must not answer "Is the lamp lit?".
        for (QPushButton *button : dialog->findChildren<QPushButton *>())
            button->setAutoDefault(false);
        form.question->setFocus();
    }
    QObject::connect(dialog, &QDialog::rejected, dialog, [question] { question->answer(std::nullopt); });
    dialog->show();
    dialog->activateWindow();
}

} // namespace

Prompter dialogPrompter(QWidget *window)
{
    return [window](const Prompt &prompt, const OpenQuestion::Answer &answer) {
        const auto question = std::make_shared<OpenQuestion>(answer);
        QMetaObject::invokeMethod(
            window, [=] { showPrompt(window, prompt, question); }, Qt::QueuedConnection);
        return [window, question] {
            question->withdraw();
            const auto close = [question] {
                if (question->dialog)
                    question->dialog->reject();
            };
            QMetaObject::invokeMethod(window, close, Qt::QueuedConnection);
        };
    };
}

} // namespace pinwatch
