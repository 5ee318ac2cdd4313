#include "editor/operator/question_panel.h"

#include "core/text.h"
#include "core/tr.h"
#include "editor/operator/fitted_label.h"
#include "editor/widgets/picture_view.h"

#include <QBoxLayout>

namespace pinwatch {
namespace {

constexpr int answersInView = 6;

} // namespace

QuestionPanel::QuestionPanel(std::chrono::milliseconds readingTime)
    : m_readingTime(readingTime), m_text(new FittedLabel("question", 0.08, Qt::AlignHCenter, true)),
      m_picture(new PictureView), m_more(new FittedLabel("moreAnswers", 0.03, Qt::AlignHCenter))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *question = new QHBoxLayout;
    question->addWidget(m_text, 1);
    question->addWidget(m_picture, 1);
    auto *answers = new QHBoxLayout;
    while (m_answers.size() < answersInView) {
        auto *answer = new FittedLabel("answer", 0.055, Qt::AlignHCenter, true);
        answer->setAutoFillBackground(true);
        answer->setBackgroundRole(QPalette::Base);
        answer->setMargin(4);
        answers->addWidget(m_answers.emplace_back(answer), 1);
    }
    m_more->setText(Tr::tr("Page Down: more"));
    answers->addWidget(m_more, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(question, 4);
    column->addLayout(answers, 1);
}

std::function<void()> QuestionPanel::add(const PosedPrompt &prompt)
{
    m_waiting.emplace(++m_asked, prompt);
    if (m_waiting.size() == 1)
        showFirst();
    return [this, number = m_asked] { remove(number); };
}

void QuestionPanel::remove(qint64 number)
{
    const bool isInView = isAsking() && m_waiting.begin()->first == number;
    m_waiting.erase(number);
    if (isInView)
        showFirst();
}

void QuestionPanel::showFirst()
{
    const PosedPrompt prompt = isAsking() ? m_waiting.begin()->second : PosedPrompt();
    m_text->setText(prompt.text);
    m_picture->setFile(prompt.image);
    m_firstChoice = 0;
    if (isAsking())
        showChoices();
    m_reading.setRemainingTime(m_readingTime);
    Q_EMIT changed();
}

void QuestionPanel::showChoices()
{
    const QStringList choices = wantsText() ? QStringList{Tr::tr("OK")} : m_waiting.begin()->second.choices;
    for (int place = 0; place < answersInView; ++place) {
        m_answers[place]->setText(fill("F%1: %2", place + 1, choices.value(m_firstChoice + place)));
        m_answers[place]->setVisible(m_firstChoice + place < choices.size());
    }
    m_more->setVisible(choices.size() > answersInView);
}

void QuestionPanel::turnPage()
{
    if (!isAsking())
        return;
    m_firstChoice += answersInView;
    if (m_firstChoice >= m_waiting.begin()->second.choices.size())
        m_firstChoice = 0;
    showChoices();
}

void QuestionPanel::choose(int place, const QString &typed)
{
    if (!isAsking() || !m_reading.hasExpired() || place >= answersInView)
        return;
    const auto [number, prompt] = *m_waiting.begin();
    const QStringList answers = wantsText() ? QStringList{typed} : prompt.choices;
    if (m_firstChoice + place >= answers.size())
        return;
    prompt.answer(answers[m_firstChoice + place]);
    remove(number);
}

} // namespace pinwatch
