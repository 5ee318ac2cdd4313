#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace pinwatch {

class ProblemLabel;
class SignalList;
class SignalSession;

/// Chooses how several sources are laid over each other in time. It takes no room while there is only one.
class LineUpBox : public QWidget {
    Q_OBJECT
public:
    LineUpBox(SignalSession &session, const SignalList &signals);

    void refresh();

private:
    void apply();

    SignalSession &m_session;
    const SignalList &m_signals;
    QComboBox *m_by;
    QWidget *m_condition;
    QComboBox *m_signal;
    QComboBox *m_relation;
    QLineEdit *m_value;
    ProblemLabel *m_problem;
    QStringList m_names; ///< That the signal can be chosen from
};

} // namespace pinwatch
