#include "editor/window/operator_prompts.h"

#include "core/tr.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/picture_view.h"
#include "engine/prompt_image.h"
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

    std::function<void()> takeOffScreen; ///< Only for the window's thread

private:
    std::mutex m_mutex;
    Answer m_answer;
};

std::function<void()> showPromptDialog(QWidget *window, const PosedPrompt &prompt)
{
    auto *dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::PromptDialog form;
    form.setupUi(dialog);
    dialog->setWindowTitle(Tr::tr("Question to the Operator"));
    form.question->setText(prompt.text);
    if (!prompt.image.isEmpty()) {
        auto *picture = new PictureView(dialog);
        picture->setMinimumSize(400, 300);
        picture->setFile(prompt.image);
        form.column->insertWidget(1, picture, 1);
    }
    form.answer->setAccessibleName(Tr::tr("Answer"));
    form.answer->setVisible(prompt.choices.isEmpty());
    const auto answerWith = [=](QPushButton *button, const std::function<QString()> &text) {
        QObject::connect(button, &QPushButton::clicked, dialog, [=] {
            prompt.answer(text());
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
    QObject::connect(dialog, &QDialog::rejected, dialog, [prompt] { prompt.answer(std::nullopt); });
    dialog->show();
    dialog->activateWindow();
    return [shown = QPointer(dialog)] {
        if (shown)
            shown->reject();
    };
}

} // namespace

Prompter windowPrompter(QWidget *window, const ShowPrompt &show)
{
    return [window, show](const Prompt &prompt, const OpenQuestion::Answer &answer) {
        const auto question = std::make_shared<OpenQuestion>(answer);
        const PosedPrompt posed{prompt, PromptImage::current(),
                                [question](const std::optional<QString> &text) { question->answer(text); }};
        QMetaObject::invokeMethod(
            window, [=] { question->takeOffScreen = show(posed); }, Qt::QueuedConnection);
        return [window, question] {
            question->withdraw();
            const auto close = [question] {
                if (const auto takeOffScreen = std::exchange(question->takeOffScreen, {}))
                    takeOffScreen();
            };
            QMetaObject::invokeMethod(window, close, Qt::QueuedConnection);
        };
    };
}

Prompter dialogPrompter(QWidget *window)
{
    return windowPrompter(window, [window](const PosedPrompt &prompt) { return showPromptDialog(window, prompt); });
}

} // namespace pinwatch
