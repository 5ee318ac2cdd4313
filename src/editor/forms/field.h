#pragma once

#include "core/parameter.h"
#include "editor/session/code_preview.h"
#include "suite/path.h"

#include <QWidget>

namespace pinwatch {

class Document;

/// What a form shows.
struct FormContent {
    Parameters parameters;
    /// As the file has them. Keys that are no parameter's are passed over; see withUnknownKeys().
    Settings settings;
    /// Where the settings are in the suite, as in a Diagnostic. Each problem below it is shown at its field.
    SuitePath path;
    /// Parameters that cannot be edited now, each with the reason: "Wired to read.speed".
    OrderedMap<QString> locked;
    /// Values to try code on, by the names that it reads.
    Settings trialValues;
    /// The words that may stand before a name in code; see smalltalk::Names.
    QStringList codePrefixes;
    /// In a form for several things: the parameters in which they differ. These are not among the settings.
    QStringList differing;
    /// What code is tried on over time, if there is anything.
    std::optional<PreviewSource> preview;
};

/// The widget for the value of one parameter. Its input widget has the parameter's name as its object name.
class Field : public QWidget {
    Q_OBJECT
public:
    Field(Document &document, Parameter parameter);

    /// Shows the parameter's setting, but leaves the user's own spelling of it alone.
    void present(const FormContent &content);
    /// The setting that was last presented.
    const std::optional<Value> &applied() const { return m_applied; }
    bool differs() const { return m_differs; }
    /// Whether it needs the width of the form, below its label.
    virtual bool isWide() const { return false; }
    /// What stands in place of a value in which several things differ.
    static QString differingText();

Q_SIGNALS:
    /// With every key, so that what Run and Save use is what is on screen. Nothing means "not set".
    void edited(const std::optional<pinwatch::Value> &value);
    /// The next edit is another undo step.
    void finished();

protected:
    /// Not needed by a field that shows its value in showContext().
    virtual void showValue(const std::optional<Value> &) {}
    /// For fields that depend on other settings or on the suite. Called before showValue().
    virtual void showContext(const FormContent &) {}

    void setInput(QWidget *input);
    void report(const std::optional<Value> &value);
    /// Reports a choice, which is an undo step by itself.
    void reportFinal(const std::optional<Value> &value);
    /// What an empty field says: the default, or that a value is needed.
    QString placeholder() const;
    bool eventFilter(QObject *watched, QEvent *event) override;

    Document &document() const { return m_document; }
    const Parameter &parameter() const { return m_parameter; }

private:
    void showWhatIsApplied();

    Document &m_document;
    Parameter m_parameter;
    std::optional<Value> m_shown;
    std::optional<Value> m_applied;
    bool m_differs = false;
    bool m_hasShown = false;
    bool m_isPresenting = false;
};

enum class FieldKind {
    Line,
    Lines,
    Interval,
    Check,
    Choice,
    Ticks,
    File,
    Code,
    Signals,
    Nested,
    Variable,
    Locked,
    Requirements,
    SerialPort
};

FieldKind fieldKind(const Parameter &parameter, const FormContent &content);
Field *makeField(FieldKind kind, Document &document, const Parameter &parameter);

} // namespace pinwatch
