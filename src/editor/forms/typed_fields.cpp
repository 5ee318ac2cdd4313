// The fields that a value is typed into.

#include "editor/forms/field_kinds.h"

#include "core/parameter_units.h"
#include "core/paths.h"
#include "core/tr.h"
#include "core/units.h"
#include "editor/document/document.h"
#include "editor/forms/import_dialog.h"
#include "editor/forms/value_typing.h"
#include "editor/theme/icons.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/labels.h"
#include "suite/linked.h"
#include "suite/references.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QToolButton>
#include <QtSerialPort/QSerialPortInfo>

namespace pinwatch {
namespace {

class LineField : public Field {
public:
    LineField(Document &document, const Parameter &parameter) : Field(document, parameter), m_line(new QLineEdit)
    {
        // The default would cut a learned list short.
        m_line->setMaxLength(std::numeric_limits<int>::max());
        setInput(m_line);
        connect(m_line, &QLineEdit::textEdited, this, [this](const QString &text) {
            const bool isListOfPaths = takesSeveralPaths(this->parameter()) && text.startsWith('[');
            report(fieldValue(isListOfPaths ? Type::List : this->parameter().type, text));
        });
        connect(m_line, &QLineEdit::returnPressed, this, &Field::finished);
        // "0,5" is two members, which shows once they are spaced.
        if (parameter.type == Type::List || parameter.type == Type::Numbers)
            connect(this, &Field::finished, this, &LineField::respell);
        if (parameter.type == Type::Integer) {
            addStepper("remove", Tr::tr("One less"), -1);
            addStepper("add", Tr::tr("One more"), 1);
        }
        if (!fixedUnitOf(parameter).isEmpty())
            addUnitLabel(fixedUnitOf(parameter));
    }

protected:
    void showContext(const FormContent &) override { m_line->setPlaceholderText(placeholder()); }

    void showValue(const std::optional<Value> &value) override
    {
        m_line->setText(value ? fieldText(parameter().type, *value) : QString());
        // Of a path, the end says most.
        if (!m_line->hasFocus() && parameter().type != Type::Path)
            m_line->setCursorPosition(0);
    }

    QToolButton *addChooser(const char *name, const QString &iconName, const QString &text)
    {
        auto *button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(icon(iconName));
        button->setText(text);
        button->setToolTip(text);
        layout()->addWidget(button);
        return button;
    }

private:
    void respell()
    {
        const std::optional<Value> list = fieldValue(parameter().type, m_line->text());
        if (list && list->isArray() && fieldText(parameter().type, *list) != m_line->text())
            showValue(list);
    }

    void addUnitLabel(const QString &unit)
    {
        QLabel *label = quietLabel(unit);
        layout()->addWidget(label);
        connect(m_line, &QLineEdit::textChanged, label,
                [label](const QString &text) { label->setHidden(quantityIn(text).has_value()); });
    }

    void addStepper(const QString &iconName, const QString &text, int step)
    {
        auto *button = new QToolButton;
        button->setIcon(icon(iconName));
        button->setIconSize({11, 11});
        button->setText(text);
        button->setAutoRaise(true);
        button->setAutoRepeat(true);
        button->setFocusPolicy(Qt::NoFocus);
        layout()->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, step] {
            const Value now = fieldValue(Type::Integer, m_line->text()).value_or(parameter().fallback);
            const double next = std::clamp((now.isInteger() ? now.toDouble() : 0) + step,
                                           parameter().minimum.value_or(-1e15), parameter().maximum.value_or(1e15));
            showValue(qint64(next));
            report(qint64(next));
        });
    }

    QLineEdit *m_line;
};

class FileField : public LineField {
public:
    FileField(Document &document, const Parameter &parameter) : LineField(document, parameter)
    {
        const QToolButton *browse = addChooser("browse", "open", Tr::tr("Choose a File"));
        connect(browse, &QToolButton::clicked, this, &FileField::browse);
    }

protected:
    void showContext(const FormContent &content) override
    {
        LineField::showContext(content);
        m_file = content.settings[parameter().name].texts().value(0);
        m_place = content.path;
        // Signals with choices are not the file's, but those to write to it.
        const Parameter *signals = findParameter(content.parameters, "signals");
        m_isRecording = (signals && signals->choices.isEmpty()) || findParameter(content.parameters, "signal");
    }

private:
    void browse()
    {
        const auto takeAll = [this](const QStringList &files) {
            const Value path =
                withEachPath(files.size() == 1 ? Value(files.first()) : Value::fromTexts(files),
                             [&](const Value &file) { return portablePath(file.text(), document().fileOf(m_place)); });
            showValue(path);
            reportFinal(path);
        };
        const auto take = [takeAll](const QString &file) { takeAll({file}); };
        const QString start =
            m_file.isEmpty()
                ? QString()
                : document().scope().startingAt(folderOfFile(document().fileOf(m_place))).resolvePath(m_file);
        if (takesSeveralPaths(parameter()))
            chooseFiles(this, {parameter().title, start.isEmpty() ? lastFolder(document().folder()) : start}, takeAll);
        else if (m_isRecording)
            chooseRecording(this, document(), take, start);
        else
            chooseFile(this, {parameter().title, start.isEmpty() ? document().folder() : start, {}, false}, take);
    }

    QString m_file;
    SuitePath m_place;
    bool m_isRecording = false;
};

/// Which adapter is ttyUSB0 depends on the order in which they were plugged in. One with a serial number has a name
/// that does not.
QString lastingNameOf(const QSerialPortInfo &port)
{
    if (!port.serialNumber().isEmpty()) {
        for (const QFileInfo &link : QDir("/dev/serial/by-id").entryInfoList(QDir::Files | QDir::System)) {
            if (link.canonicalFilePath() == port.systemLocation())
                return link.filePath();
        }
    }
    return port.systemLocation();
}

class SerialPortField : public LineField {
public:
    SerialPortField(Document &document, const Parameter &parameter)
        : LineField(document, parameter), m_menu(new QMenu(this))
    {
        QToolButton *button = addChooser("choosePort", "device", Tr::tr("Choose a Port"));
        button->setMenu(m_menu);
        button->setPopupMode(QToolButton::InstantPopup);
        connect(m_menu, &QMenu::aboutToShow, this, &SerialPortField::listPorts);
    }

private:
    void listPorts()
    {
        m_menu->clear();
        for (const QSerialPortInfo &port : QSerialPortInfo::availablePorts()) {
            const QString title =
                QStringList{port.systemLocation(), port.description(), port.serialNumber()}.join("  ");
            m_menu->addAction(menuText(title.trimmed()), this, [this, name = lastingNameOf(port)] {
                showValue(Value(name));
                reportFinal(Value(name));
            });
        }
        if (m_menu->isEmpty())
            m_menu->addAction(Tr::tr("No serial port is plugged in"))->setEnabled(false);
    }

    QMenu *m_menu;
};

/// A box for each end. In a single one, "0,5" for half a second would be taken for 0 to 5 seconds.
class IntervalField : public Field {
public:
    IntervalField(Document &document, const Parameter &parameter)
        : Field(document, parameter), m_start(new QLineEdit), m_end(new QLineEdit)
    {
        m_start->setPlaceholderText("0");
        m_end->setPlaceholderText(placeholder());
        setInput(m_start);
        layout()->addWidget(quietLabel("…"));
        layout()->addWidget(m_end);
        layout()->addWidget(quietLabel(fixedUnitOf(parameter)));
        m_start->setAccessibleName(fill(Tr::tr("%1, from"), parameter.title));
        m_end->setAccessibleName(fill(Tr::tr("%1, to"), parameter.title));
        m_end->setObjectName(parameter.name + " end");
        m_end->installEventFilter(this);
        for (const QLineEdit *line : {m_start, m_end}) {
            connect(line, &QLineEdit::textEdited, this, [this] { report(typedValue()); });
            connect(line, &QLineEdit::returnPressed, this, &Field::finished);
        }
    }

protected:
    void showValue(const std::optional<Value> &value) override
    {
        const Array ends = value.value_or(Value()).array();
        m_start->setText(ends.empty() ? QString() : fieldText(Type::Number, ends[0]));
        m_end->setText(ends.size() < 2 ? QString() : fieldText(Type::Number, ends[1]));
    }

private:
    std::optional<Value> typedValue() const
    {
        const std::optional<Value> start = fieldValue(Type::Number, m_start->text());
        if (const std::optional<Value> end = fieldValue(Type::Number, m_end->text()))
            return Array{start.value_or(0), *end};
        return start ? Array(1, *start) : std::optional<Value>();
    }

    QLineEdit *m_start;
    QLineEdit *m_end;
};

/// Grows with its text.
class LinesField : public Field {
public:
    LinesField(Document &document, const Parameter &parameter) : Field(document, parameter), m_text(new QPlainTextEdit)
    {
        m_text->setTabChangesFocus(true);
        setInput(m_text);
        connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
            // toPlainText would turn a no-break space into a blank.
            const QString text = m_text->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
            report(fieldValue(this->parameter().type, text.contains(QChar::Nbsp) ? text : m_text->toPlainText()));
        });
        connect(m_text, &QPlainTextEdit::textChanged, this, &LinesField::fitLines);
        // A new width wraps the text anew, which documentSizeChanged does not always tell.
        connect(m_text, &QPlainTextEdit::updateRequest, this, &LinesField::fitLines, Qt::QueuedConnection);
        fitLines();
    }

protected:
    void showContext(const FormContent &) override
    {
        m_text->setPlaceholderText(differs()                              ? differingText()
                                   : parameter().type == Type::Texts      ? Tr::tr("one per line")
                                   : parameter().type == Type::Dictionary ? Tr::tr("name: value")
                                                                          : placeholder());
    }

    void showValue(const std::optional<Value> &value) override
    {
        m_text->setPlainText(value ? fieldText(parameter().type, *value) : QString());
    }

private:
    void fitLines()
    {
        int count = 0;
        for (QTextBlock block = m_text->document()->begin(); block.isValid() && count <= 10; block = block.next()) {
            // Asking for its box lays a block out.
            m_text->document()->documentLayout()->blockBoundingRect(block);
            count += block.layout()->lineCount();
        }
        m_text->setVerticalScrollBarPolicy(count > 10 ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        m_text->setFixedHeight(std::clamp(count, 1, 10) * (fontMetrics().lineSpacing() + 1) + 11);
    }

    QPlainTextEdit *m_text;
};

} // namespace

Field *makeLineField(Document &document, const Parameter &parameter)
{
    return new LineField(document, parameter);
}

Field *makeFileField(Document &document, const Parameter &parameter)
{
    return new FileField(document, parameter);
}

Field *makeSerialPortField(Document &document, const Parameter &parameter)
{
    Parameter typed = parameter;
    // As of any path, the end of a long name stays in sight.
    typed.type = Type::Path;
    return new SerialPortField(document, typed);
}

Field *makeIntervalField(Document &document, const Parameter &parameter)
{
    return new IntervalField(document, parameter);
}

Field *makeLinesField(Document &document, const Parameter &parameter)
{
    Parameter typed = parameter;
    if (typed.type == Type::List)
        typed.type = Type::Texts;
    return new LinesField(document, typed);
}

} // namespace pinwatch
