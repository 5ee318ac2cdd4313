// Labels that show users' text as it is, whatever it looks like.

#pragma once

#include <QLabel>

class QAbstractScrollArea;

namespace pinwatch {

/// Wraps its text.
QLabel *plainLabel(const QString &text = {}, QWidget *parent = nullptr);
/// For explanations.
QLabel *quietLabel(const QString &text = {}, QWidget *parent = nullptr);
QLabel *headingLabel(const QString &text, double scale = 1, QWidget *parent = nullptr);
/// A quiet text in the middle of a view. The caller shows it while the view is empty.
QLabel *addEmptyHint(QAbstractScrollArea &view);
/// Without a text, the label takes no room.
void showOrHide(QLabel &label, const QString &text);

/// Shows errors or warnings in their colour, and takes no room while there are none.
class ProblemLabel : public QLabel {
public:
    explicit ProblemLabel(QWidget *parent = nullptr);
    void setProblem(const QString &text, bool isError = true);

protected:
    bool event(QEvent *event) override;

private:
    void tint();

    bool m_isError = true;
};

/// For menus, buttons and tabs, where & would mark a key.
QString menuText(const QString &text);
/// Text that a tool tip shows as it is, even if it looks like HTML.
QString plainToolTip(const QString &text);

/// A failure with its cause, in a box that leaves the event loop running.
void showFailure(QWidget *parent, const QString &what, const QString &cause);

} // namespace pinwatch
