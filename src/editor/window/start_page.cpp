#include "editor/window/start_page.h"

#include "core/tr.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "editor/window/examples.h"
#include "editor/window/suite_files.h"

#include <QDir>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

namespace pinwatch {
namespace {

/// A button with a title and a sentence.
class Card : public QPushButton {
public:
    Card(const QString &iconName, const QString &title, const QString &text, bool isFramed) : m_isFramed(isFramed)
    {
        setIcon(pinwatch::icon(iconName));
        setAccessibleName(title);
        setAccessibleDescription(text);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setAutoDefault(true);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        const int padding = isFramed ? 14 : 6;
        QVBoxLayout *column = makeColumn(*this, 2, {headingLabel(title)}, {46, padding, 10, padding});
        column->addWidget(quietLabel(text), 1, Qt::AlignTop);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const QColor base = palette().base().color();
        const QColor accent = palette().highlight().color();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus()   ? accent
                       : m_isFramed ? blended(base, palette().text().color(), 0.2)
                                    : Qt::transparent);
        painter.setBrush(blended(base, accent, underMouse() ? 0.14 : m_isFramed ? 0.04 : 0));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        icon().paint(&painter, QRect(12, layout()->contentsMargins().top() + 3, 24, 24));
    }

private:
    bool m_isFramed;
};

QString suiteTitle(const QString &path)
{
    return QFileInfo(path).fileName().remove(".pinwatch.yaml");
}

QVBoxLayout *startColumn(const QString &heading)
{
    auto *column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(headingLabel(heading, 1.2));
    column->addSpacing(4);
    return column;
}

} // namespace

StartPage::StartPage(QWidget *parent) : QScrollArea(parent)
{
    setAccessibleName(Tr::tr("Start page"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setBackgroundRole(QPalette::Base);
}

void StartPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        setWidget(makeContent());
    QScrollArea::showEvent(event);
}

QWidget *StartPage::makeContent()
{
    auto *logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/pinwatch.svg").pixmap(QSize(56, 56), devicePixelRatioF()));
    auto *head = new QGridLayout;
    head->setHorizontalSpacing(14);
    head->setVerticalSpacing(0);
    head->setColumnStretch(1, 1);
    head->addWidget(logo, 0, 0, 2, 1);
    head->addWidget(headingLabel("Pinwatch", 2), 0, 1);
    head->addWidget(quietLabel(Tr::tr("Draw a test, probe its pins, record a good run, and catch the bad ones.")), 1,
                    1);

    const auto addWay = [this](QHBoxLayout *row, const QString &iconName, const QString &title, const QString &text,
                               auto signal) {
        auto *card = new Card(iconName, title, text, true);
        connect(card, &QPushButton::clicked, this, signal);
        row->addWidget(card, 1);
    };
    auto *ways = new QHBoxLayout;
    addWay(ways, "signals", Tr::tr("Look at recordings"), Tr::tr("Choose files, or drop them here."),
           &StartPage::lookWanted);
    addWay(ways, "recording", Tr::tr("Start from a recording"), Tr::tr("Make a step that reads it."),
           &StartPage::recordingWanted);
    addWay(ways, "new", Tr::tr("New suite"), Tr::tr("Begin with an empty canvas."), &StartPage::emptySuiteWanted);
    addWay(ways, "open", Tr::tr("Open a suite"), Tr::tr("Go on with a saved one."), &StartPage::openDialogWanted);

    auto *firstWays = new QHBoxLayout;
    addWay(firstWays, "good-run", Tr::tr("Make a test from good runs"),
           Tr::tr("Choose a folder of about ten good recordings, or drop it here. Pinwatch suggests the checks."),
           &StartPage::suggestionWanted);
    addWay(firstWays, "step-list", Tr::tr("Write a bench test"),
           Tr::tr("List the steps: power on, wait, measure with limits, power off."), &StartPage::benchTestWanted);

    auto *lists = new QHBoxLayout;
    lists->addLayout(makeRecentColumn(), 1);
    lists->addLayout(makeExamplesColumn(), 1);

    auto *sheet = new QWidget;
    sheet->setMaximumWidth(fontMetrics().averageCharWidth() * 145);
    QVBoxLayout *column = makeColumn(*sheet, 14, {}, {20, 34, 20, 20});
    column->addLayout(head);
    column->addSpacing(10);
    column->addLayout(firstWays);
    column->addLayout(ways);
    column->addSpacing(10);
    column->addLayout(lists, 1);
    auto *content = new QWidget;
    content->setBackgroundRole(QPalette::Base);
    auto *centering = new QHBoxLayout(content);
    centering->addStretch(1);
    centering->addWidget(sheet, 100);
    centering->addStretch(1);
    return content;
}

QVBoxLayout *StartPage::makeRecentColumn()
{
    QVBoxLayout *column = startColumn(Tr::tr("Recent suites"));
    const QStringList files = SuiteFiles::recentFiles();
    for (const QString &path : files) {
        const QString folder = fontMetrics().elidedText(QDir::toNativeSeparators(QFileInfo(path).path()),
                                                        Qt::ElideMiddle, fontMetrics().averageCharWidth() * 55);
        auto *card = new Card("suite", suiteTitle(path), folder, false);
        card->setToolTip(plainToolTip(path));
        connect(card, &QPushButton::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
        column->addWidget(card);
    }
    if (files.isEmpty())
        column->addWidget(quietLabel(Tr::tr("The suites that you open or save will be listed here.")));
    column->addStretch(1);
    return column;
}

QVBoxLayout *StartPage::makeExamplesColumn()
{
    QVBoxLayout *column = startColumn(Tr::tr("Examples"));
    for (const QString &path : examplePaths()) {
        auto *card = new Card("diagram", suiteTitle(path), exampleDescription(path), false);
        connect(card, &QPushButton::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
        column->addWidget(card);
    }
    column->addStretch(1);
    return column;
}

} // namespace pinwatch
