#pragma once

#include "smalltalk/program.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace pinwatch {

class CodeArea;

/// A form's field for a formula or Smalltalk code. Below the code it shows the first mistake or warning, and what the
/// code gives. While it is empty, it holds the = that begins a formula, and shows an example.
class CodeEditor final : public QWidget {
    Q_OBJECT
public:
    explicit CodeEditor(QWidget *parent = nullptr);
    ~CodeEditor() override;

    /// Empty if there is only the =.
    QString code() const;
    /// Does not emit committed(). Setting the code that it has leaves the caret and the undo history alone.
    void setCode(const QString &code);
    void setNames(smalltalk::Names names);
    /// The last recorded value of each slot, by name; a pair is named like "start speed". The result is shown
    /// whenever these cover what the code reads. A slot that code may assign starts as nil.
    void setTrialValues(Settings values);
    /// What the present code gives on a recording, which is shown in place of a trial result; or empty. Also the units
    /// of that recording's signals, for finding misfits.
    void setPreview(const QString &text, const QHash<QString, QString> &units);

    /// Emits committed() if the code was edited. Call it before saving or running, as shortcuts take no focus.
    void commit();

Q_SIGNALS:
    /// The code was edited, and then the focus left or Ctrl+Return was pressed.
    void committed(const QString &code);

protected:
    void changeEvent(QEvent *event) override;

private:
    void review();
    void fitHeight();
    QString trialResult() const;
    QString example() const;

    smalltalk::Names m_names;
    QHash<QString, QString> m_units;
    QString m_preview;
    QString m_previewedCode;
    Settings m_trialValues;
    QString m_committedCode;
    CodeArea *m_area;
    QLabel *m_problem;
    QLabel *m_result;
    QWidget *m_remarks;
    QTimer m_pause;
};

} // namespace pinwatch
