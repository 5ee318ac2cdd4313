#pragma once

#include "editor/window/operator_prompts.h"

#include <QDeadlineTimer>
#include <QWidget>

namespace pinwatch {

class FittedLabel;
class PictureView;

/// A run's questions in large type, one at a time. Only function keys answer, since a scanner can type all others.
class QuestionPanel : public QWidget {
    Q_OBJECT
public:
    explicit QuestionPanel(std::chrono::milliseconds readingTime);

    /// As ShowPrompt.
    std::function<void()> add(const PosedPrompt &prompt);
    bool isAsking() const { return !m_waiting.empty(); }
    bool wantsText() const { return isAsking() && m_waiting.begin()->second.choices.isEmpty(); }

    /// `place` counts the answers in view, from 0. `typed` is the answer to a question without choices.
    void choose(int place, const QString &typed);
    /// To the next choices, if there are more than fit.
    void turnPage();

Q_SIGNALS:
    /// Another question is in view, or none.
    void changed();

private:
    void remove(qint64 number);
    void showFirst();
    void showChoices();

    std::chrono::milliseconds m_readingTime;
    QDeadlineTimer m_reading;
    std::map<qint64, PosedPrompt> m_waiting;
    qint64 m_asked = 0;
    qsizetype m_firstChoice = 0;
    FittedLabel *m_text;
    PictureView *m_picture;
    QList<FittedLabel *> m_answers;
    FittedLabel *m_more;
};

} // namespace pinwatch
