#include "editor/forms/field_kinds.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/forms/recording_peek.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/picker.h"
#include "recordings/signal_finder.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace pinwatch {
namespace {

constexpr int signalRowsShown = 10;

/// Lets a click anywhere on a row tick it, and not only one on its box.
class WholeRowTicks : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override
    {
        if (event->type() != QEvent::MouseButtonRelease)
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        const bool isTicked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        return model->setData(index, isTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }
};

/// The signal that a reading step would take for this name, or -1.
int signalMeant(SignalFinder &finder, const QString &name)
{
    try {
        return finder.find(name);
    } catch (const Error &) {
        return -1;
    }
}

class SignalsField : public Field {
public:
    SignalsField(Document &document, const Parameter &parameter)
        : Field(document, parameter), m_filter(new QLineEdit), m_all(new QCheckBox), m_list(new QListWidget),
          m_problem(new ProblemLabel)
    {
        static_cast<QBoxLayout *>(layout())->setDirection(QBoxLayout::TopToBottom);
        layout()->addWidget(m_filter);
        layout()->addWidget(m_all);
        setInput(m_list);
        layout()->addWidget(m_problem);
        m_list->setItemDelegate(new WholeRowTicks(m_list));
        m_list->setSelectionMode(QAbstractItemView::NoSelection);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_filter->setPlaceholderText(Tr::tr("Search, or type a name and press Enter"));
        m_filter->setAccessibleName(Tr::tr("Signal"));
        m_filter->setClearButtonEnabled(true);
        m_all->setObjectName("allSignals");
        connect(m_all, &QCheckBox::clicked, this, &SignalsField::tickShown);
        connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
            toggle(item->data(Qt::UserRole).toString());
            showAllBox();
        });
        connect(m_filter, &QLineEdit::textChanged, this, &SignalsField::applyFilter);
        connect(m_filter, &QLineEdit::returnPressed, this, [this] {
            const QString name = m_filter->text().trimmed();
            m_filter->clear();
            if (!name.isEmpty() && std::ranges::find(m_ticked, Value(name)) == m_ticked.end()) {
                toggle(name);
                refill();
            }
        });
    }

    bool isWide() const override { return true; }

protected:
    void showContext(const FormContent &content) override
    {
        if (m_peek.update(document(), content.settings, content.path))
            refill();
    }

    void showValue(const std::optional<Value> &value) override
    {
        m_ticked = value ? value->array() : Array();
        refill();
    }

private:
    void refill()
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        const QList<SignalInfo> &signals = m_peek.preview().signals;
        const auto addRow = [&](const QString &text, const QString &name) {
            auto *item = new QListWidgetItem(text, m_list);
            item->setData(Qt::UserRole, name);
            item->setCheckState(Qt::Unchecked);
            item->setSizeHint({0, fontMetrics().height() + 6});
            return item;
        };
        for (const SignalInfo &signal : signals) {
            const bool addsUnit = !signal.unit.isEmpty() && !signal.name.contains(signal.unit);
            addRow(addsUnit ? fill("%1 [%2]", signal.name, signal.unit) : signal.name, signal.name);
        }
        SignalFinder finder(signals, {}, m_peek.preview().places);
        for (const Value &ticked : m_ticked) {
            const QString name = displayString(ticked);
            QListWidgetItem *item = m_list->item(signalMeant(finder, name));
            if (!item || item->checkState() == Qt::Checked)
                item = addRow(item || signals.isEmpty() ? name : fill(Tr::tr("%1 (not in the file)"), name), name);
            // The pin keeps the user's spelling.
            item->setData(Qt::UserRole, name);
            item->setCheckState(Qt::Checked);
        }
        const int rows = std::min(m_list->count(), signalRowsShown);
        m_list->setFixedHeight(rows * std::max(0, m_list->sizeHintForRow(0)) + 2 * m_list->frameWidth() + 2);
        m_list->setVisible(rows > 0);
        m_filter->setVisible(signals.isEmpty() || signals.size() > signalRowsShown);
        m_problem->setProblem(m_peek.problem(), false);
        applyFilter();
    }

    void applyFilter()
    {
        for (int row = 0; row < m_list->count(); ++row)
            m_list->setRowHidden(row, !matchesWords(m_filter->text(), m_list->item(row)->text()));
        showAllBox();
    }

    void showAllBox()
    {
        int shown = 0;
        int ticked = 0;
        for (int row = 0; row < m_list->count(); ++row) {
            if (!m_list->isRowHidden(row)) {
                ++shown;
                ticked += m_list->item(row)->checkState() == Qt::Checked ? 1 : 0;
            }
        }
        m_all->setText(fill(shown == m_list->count() ? Tr::tr("All %1") : Tr::tr("All %1 that match"), shown));
        m_all->setCheckState(ticked == 0 ? Qt::Unchecked : ticked == shown ? Qt::Checked : Qt::PartiallyChecked);
        m_all->setTristate(m_all->checkState() == Qt::PartiallyChecked);
        m_all->setVisible(m_peek.preview().signals.size() > 1);
    }

    /// Ticks or unticks all that the search has left.
    void tickShown(bool isTicked)
    {
        QSet<QString> unticked;
        for (int row = 0; row < m_list->count(); ++row) {
            const QListWidgetItem *item = m_list->item(row);
            if (m_list->isRowHidden(row) || (item->checkState() == Qt::Checked) == isTicked)
                continue;
            const QString name = item->data(Qt::UserRole).toString();
            if (isTicked)
                m_ticked.emplace_back(name);
            else
                unticked.insert(name);
        }
        std::erase_if(m_ticked, [&](const Value &ticked) { return unticked.contains(displayString(ticked)); });
        refill();
        reportFinal(m_ticked.empty() ? std::optional<Value>() : m_ticked);
    }

    void toggle(const QString &name)
    {
        if (std::erase_if(m_ticked, [&](const Value &ticked) { return displayString(ticked) == name; }) == 0)
            m_ticked.emplace_back(name);
        reportFinal(m_ticked.empty() ? std::optional<Value>() : m_ticked);
    }

    RecordingPeek m_peek;
    Array m_ticked;
    QLineEdit *m_filter;
    QCheckBox *m_all;
    QListWidget *m_list;
    ProblemLabel *m_problem;
};

} // namespace

Field *makeSignalsField(Document &document, const Parameter &parameter)
{
    return new SignalsField(document, parameter);
}

} // namespace pinwatch
