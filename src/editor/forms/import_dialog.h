#pragma once

#include "editor/forms/recording_peek.h"
#include "suite/suite.h"

#include <QDialog>

#include <functional>

class QLabel;
class QPushButton;
class QTableWidget;

namespace pinwatch {

class ProblemLabel;
class SettingsForm;

/// Shows how a recording will be read, and lets the user tick signals and settle what the reader cannot.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    ImportDialog(Document &document, const QString &file, QWidget *parent);
    /// Begins with the `file` and the options in `reading`, which are as a suite has them.
    ImportDialog(Document &document, const Settings &reading, QWidget *parent);
    /// Asks only for the reading options, beginning with `options`. Those in `inFront` are not folded away.
    ImportDialog(Document &document, const QString &file, const Settings &options, const QStringList &inFront,
                 QWidget *parent);

    Settings options() const;
    /// The reading step, as it is set up now.
    const Step &step() const { return m_step; }
    /// For a caller that makes something other than a step of the ticked signals.
    void setWording(const QString &hint, const QString &button);

private:
    ImportDialog(Document &document, Step step, std::optional<QStringList> optionsInFront, QWidget *parent);
    void refresh();
    void fillTable();

    Document &m_document;
    Step m_step;
    std::optional<QStringList> m_optionsInFront; ///< If it asks only for options
    RecordingPeek m_peek;
    SettingsForm *m_form;
    QTableWidget *m_table;
    ProblemLabel *m_remarks;
    QLabel *m_hint;
    QPushButton *m_add;
};

/// Asks for a recording, starting at `start` or else where the last one was.
void chooseRecording(QWidget *parent, const Document &document, const std::function<void(const QString &)> &take,
                     const QString &start = {});

} // namespace pinwatch
