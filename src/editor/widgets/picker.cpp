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

#include <map>

namespace pinwatch {
namespace {

/// Nobody scrolls further; they type.
constexpr qsizetype picksShown = 300;

enum class WordFit { Whole, Start, Anywhere };

bool hasWord(const QString &text, const QString &word, WordFit fit)
{
    const auto isEdge = [&](qsizetype at) { return at < 0 || at >= text.size() || !text[at].isLetterOrNumber(); };
    for (qsizetype at = 0; (at = text.indexOf(word, at, Qt::CaseInsensitive)) >= 0; ++at) {
        if (fit == WordFit::Anywhere || (isEdge(at - 1) && (fit == WordFit::Start || isEdge(at + word.size()))))
            return true;
    }
    return false;
}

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
        std::multimap<int, const Pick *> ranked;
        for (const Pick &pick : m_picks) {
            if (const auto rank = searchRank(query, pick.title, pick.detail + ' ' + pick.keywords, pick.help))
                ranked.emplace(pick.isLikely && *rank > 1 ? *rank - 1 : *rank, &pick);
        }
        m_shown.clear();
        for (const auto &[rank, pick] : ranked)
            m_shown.append(pick);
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

std::optional<int> searchRank(const QString &query, const QString &title, const QString &keywords, const QString &help)
{
    const QString wanted = query.simplified();
    if (wanted.isEmpty() || title.compare(wanted, Qt::CaseInsensitive) == 0)
        return 0;
    const QStringList words = wanted.split(' ');
    const QString names = title + ' ' + keywords;
    const QString all = names + ' ' + help;
    const QList<std::pair<QString, WordFit>> tiers{
        {title, WordFit::Whole}, {title, WordFit::Start},    {names, WordFit::Whole}, {names, WordFit::Start},
        {all, WordFit::Whole},   {title, WordFit::Anywhere}, {all, WordFit::Start},   {all, WordFit::Anywhere}};
    int rank = title.startsWith(wanted, Qt::CaseInsensitive) ? 1 : 2;
    for (const auto &tier : tiers) {
        if (std::ranges::all_of(words, [&](const QString &word) { return hasWord(tier.first, word, tier.second); }))
            return rank;
        rank += 2;
    }
    return {};
}

bool matchesWords(const QString &query, const QString &text)
{
    return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace pinwatch
