#include "editor/widgets/picker.h"

#include "core/text.h"
#include "core/tr.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/popup.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QTreeWidget>

namespace pinwatch {
namespace {

/// Nobody scrolls further; they type.
constexpr qsizetype picksShown = 300;

class Picker : public Popup {
public:
    Picker(QWidget *parent, const QString &purpose, QList<Pick> picks, QTreeWidget *list)
        : Popup(parent, purpose, list), m_picks(std::move(picks)), m_list(list), m_noMatch(addEmptyHint(*list)),
          m_help(quietLabel())
    {
        m_noMatch->setText(Tr::tr("Nothing matches. Try another word, or fewer letters."));
        m_help->setObjectName("help");
        m_help->setAlignment(Qt::AlignTop);
        // A fixed height keeps the list still while the arrow keys go through it.
        m_help->setFixedHeight(3 * fontMetrics().lineSpacing());
        layout()->addWidget(m_help);
        m_help->setVisible(std::ranges::any_of(m_picks, [](const Pick &pick) { return !pick.help.isEmpty(); }));
        m_list->setAccessibleName(purpose);
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 60);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        line().installEventFilter(this);
        connect(&line(), &QLineEdit::textChanged, this, &Picker::narrow);
        connect(&line(), &QLineEdit::returnPressed, this, &Picker::takeCurrent);
        connect(m_list, &QTreeWidget::itemClicked, this, &Picker::takeCurrent);
        connect(m_list, &QTreeWidget::currentItemChanged, this, &Picker::showHelp);
        resize(fontMetrics().averageCharWidth() * 66, fontMetrics().height() * 22);
        narrow({});
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        const bool movesInList =
            key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        return movesInList && QApplication::sendEvent(m_list, event);
    }

private:
    void narrow(const QString &query)
    {
        const auto rank = [&](const Pick *pick) {
            return std::tuple(pick->title.compare(query.trimmed(), Qt::CaseInsensitive) != 0,
                              !pick->title.startsWith(query.trimmed(), Qt::CaseInsensitive),
                              !matchesWords(query, pick->title),
                              !matchesWords(query, pick->title + ' ' + pick->detail));
        };
        m_shown.clear();
        for (const Pick &pick : m_picks) {
            if (matchesWords(query, pick.title + ' ' + pick.detail + ' ' + pick.keywords + ' ' + pick.help))
                m_shown.append(&pick);
        }
        if (!query.isEmpty())
            std::ranges::stable_sort(m_shown, {}, rank);
        m_list->clear();
        for (const Pick *pick : m_shown.mid(0, picksShown)) {
            auto *item = new QTreeWidgetItem(m_list, {pick->title, pick->detail});
            item->setIcon(0, pick->icon);
            item->setSizeHint(0, {0, fontMetrics().height() + 7});
            item->setForeground(1, palette().placeholderText());
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
        m_noMatch->setVisible(m_shown.isEmpty());
        showHelp();
    }

    void showHelp()
    {
        const Pick *pick = m_shown.value(m_list->currentIndex().row());
        m_help->setText(pick ? shortened(pick->help, 160) : QString());
    }

    void takeCurrent()
    {
        if (const Pick *pick = m_shown.value(m_list->currentIndex().row())) {
            const std::function<void()> take = pick->take;
            close();
            take();
        }
    }

    const QList<Pick> m_picks;
    QList<const Pick *> m_shown;
    QTreeWidget *m_list;
    QLabel *m_noMatch;
    QLabel *m_help;
};

} // namespace

void showPicker(QWidget *parent, QPoint corner, const QString &purpose, const QList<Pick> &picks)
{
    (new Picker(parent, purpose, picks, new QTreeWidget))->showAt(corner);
}

bool matchesWords(const QString &query, const QString &text)
{
    return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace pinwatch
