#include "editor/forms/field_kinds.h"

#include "core/text.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/value_typing.h"
#include "editor/widgets/labels.h"
#include "suite/requirements.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStandardItemModel>

namespace pinwatch {
namespace {

/// Completes what follows the last comma.
class RequirementCompleter : public QCompleter {
public:
    explicit RequirementCompleter(QLineEdit *line)
        : QCompleter(line), m_line(line), m_model(new QStandardItemModel(this))
    {
        setModel(m_model);
        setFilterMode(Qt::MatchContains);
        setCaseSensitivity(Qt::CaseInsensitive);
        setMaxVisibleItems(12);
        popup()->setMinimumWidth(50 * line->fontMetrics().averageCharWidth());
    }

    void offer(const QList<Requirement> &requirements)
    {
        m_model->clear();
        for (const Requirement &each : requirements) {
            auto *item = new QStandardItem(each.id + "   " + each.text.simplified());
            item->setData(each.id);
            m_model->appendRow(item);
        }
    }

    QStringList splitPath(const QString &typed) const override { return {typed.section(',', -1).trimmed()}; }

    QString pathFromIndex(const QModelIndex &index) const override
    {
        const QString before = m_line->text().left(m_line->text().lastIndexOf(',') + 1);
        return (before + ' ' + m_model->itemFromIndex(index)->data().toString()).trimmed();
    }

private:
    QLineEdit *m_line;
    QStandardItemModel *m_model;
};

class RequirementField : public Field {
public:
    RequirementField(Document &document, const Parameter &parameter)
        : Field(document, parameter), m_line(new QLineEdit), m_completer(new RequirementCompleter(m_line)),
          m_texts(quietLabel())
    {
        static_cast<QBoxLayout *>(layout())->setDirection(QBoxLayout::TopToBottom);
        setInput(m_line);
        m_texts->setMinimumWidth(1);
        layout()->addWidget(m_texts);
        m_line->setCompleter(m_completer);
        connect(m_line, &QLineEdit::textChanged, this, [this] { report(typedIds()); });
        connect(m_line, &QLineEdit::returnPressed, this, &Field::finished);
    }

protected:
    void showContext(const FormContent &content) override
    {
        const QStringList ids = content.settings[requirementKey].texts();
        QStringList texts;
        for (const Requirement &each : document().requirements().all) {
            if (ids.contains(each.id) && !each.text.isEmpty())
                texts.append(shortened(each.text.simplified(), 160));
        }
        showOrHide(*m_texts, texts.join('\n'));
        m_line->setPlaceholderText(differs() ? differingText() : Tr::tr("id, id, …"));
    }

    void showValue(const std::optional<Value> &value) override
    {
        m_line->setText(value ? fieldText(Type::Texts, *value).replace('\n', ", ") : QString());
    }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        // Not with each key: without a list, half an id would be offered as soon as it is typed.
        if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason)
            m_completer->offer(document().requirements().all);
        const bool isDown = event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Down;
        if (isDown || (event->type() == QEvent::MouseButtonRelease && m_line->text().isEmpty())) {
            m_completer->setCompletionPrefix(m_line->text());
            m_completer->complete();
        }
        return Field::eventFilter(watched, event);
    }

private:
    std::optional<Value> typedIds() const
    {
        QStringList ids;
        for (const QString &part : m_line->text().split(','))
            ids.append(part.trimmed());
        ids.removeAll(QString());
        return ids.isEmpty() ? std::optional<Value>() : Value::fromTexts(ids);
    }

    QLineEdit *m_line;
    RequirementCompleter *m_completer;
    QLabel *m_texts;
};

} // namespace

Field *makeRequirementField(Document &document, const Parameter &parameter)
{
    return new RequirementField(document, parameter);
}

} // namespace pinwatch
