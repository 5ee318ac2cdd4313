#include "editor/window/manual_window.h"

#include "core/tr.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/widgets/panel_layout.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>

namespace pinwatch {
namespace {

constexpr int manualPictureWidth = 900;

/// As GitHub spells it, for which the pages' links are written.
QString anchorOfHeading(const QString &heading)
{
    static const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

/// Qt reads Markdown, but gives headings no anchors and sets everything close together.
class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser()
    {
        setAccessibleName(Tr::tr("Manual"));
        setOpenExternalLinks(true);
        connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl &page) {
            layOutPage();
            scrollToAnchor(page.fragment(QUrl::FullyDecoded));
        });
        setSource(QUrl("qrc:/manual/README.md"));
    }

    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant content = QTextBrowser::loadResource(type, name);
        if (content.isNull())
            return content;
        if (type == QTextDocument::ImageResource)
            return fitted(QImage::fromData(content.toByteArray()));
        // The licence is plain text.
        if (type == QTextDocument::HtmlResource)
            return QString("<pre>" + content.toString().toHtmlEscaped() + "</pre>");
        return content;
    }

    /// Goes on from the top when it has come to the end.
    void findNext(const QString &text)
    {
        const QTextCursor next = document()->find(text, textCursor());
        if (const QTextCursor found = next.isNull() ? document()->find(text) : next; !found.isNull())
            setTextCursor(found);
    }

private:
    QImage fitted(const QImage &picture) const
    {
        const int width = std::min(picture.width(), manualPictureWidth);
        QImage scaled = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        scaled.setDevicePixelRatio(devicePixelRatio());
        return scaled;
    }

    void layOutPage()
    {
        QTextCursor all(document());
        all.beginEditBlock();
        document()->setDocumentMargin(20);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            layOutBlock(block);
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame))
                layOutTable(*table);
        }
        unescapeBars();
        all.endEditBlock();
    }

    /// A table needs a backslash before a bar, and within code Qt would show it.
    void unescapeBars() const
    {
        const QString escaped = "\\|";
        for (QTextCursor bar = document()->find(escaped); !bar.isNull(); bar = document()->find(escaped, bar)) {
            if (bar.currentTable())
                bar.insertText("|");
        }
    }

    void layOutBlock(const QTextBlock &block) const
    {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(fontMetrics().height());
            format.setBottomMargin(fontMetrics().height() / 2.0);
            // Code in a heading would look like any other.
            QTextCharFormat bold;
            bold.setFontWeight(QFont::Bold);
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(bold);
            cursor.setPosition(block.position());
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOfHeading(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(shade(0.07));
        }
        cursor.setBlockFormat(format);
    }

    void layOutTable(QTextTable &table) const
    {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorder(0);
        format.setCellPadding(4);
        format.setTopMargin(6);
        format.setBottomMargin(6);
        table.setFormat(format);
        for (int index = 0; index < table.rows() * table.columns(); ++index) {
            QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
            QTextTableCellFormat ruled = cell.format().toTableCellFormat();
            ruled.setBottomBorder(1);
            ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBottomBorderBrush(shade(0.2));
            cell.setFormat(ruled);
        }
    }

    QColor shade(double share) const { return blended(palette().base().color(), palette().text().color(), share); }
};

QToolBar *makeManualCommands(ManualBrowser *browser)
{
    QToolBar *bar = makePanelToolBar();
    QAction *back = bar->addAction(icon("undo"), Tr::tr("Back"), QKeySequence::Back, browser, &QTextBrowser::backward);
    QAction *forward =
        bar->addAction(icon("redo"), Tr::tr("Forward"), QKeySequence::Forward, browser, &QTextBrowser::forward);
    back->setEnabled(false);
    forward->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    QObject::connect(browser, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    bar->addAction(icon("home"), Tr::tr("Contents"), browser,
                   [browser] { browser->setSource(QUrl("qrc:/manual/README.md#manual")); });

    auto *search = new QLineEdit;
    search->setPlaceholderText(Tr::tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    QObject::connect(search, &QLineEdit::returnPressed, browser, [=] { browser->findNext(search->text()); });
    search->addAction(search->placeholderText(), QKeySequence::Find, search, [search] {
        search->setFocus(Qt::ShortcutFocusReason);
        search->selectAll();
    });
    bar->addWidget(search);
    return bar;
}

QWidget *makeManualWindow(QWidget &parent)
{
    auto *window = new QWidget(&parent, Qt::Window);
    window->setObjectName("manual");
    window->setWindowTitle(Tr::tr("Manual"));
    window->resize(manualPictureWidth + 80, 700);
    window->addAction(Tr::tr("&Close"), QKeySequence::Close, window, &QWidget::close);
    auto *browser = new ManualBrowser;
    stackInPanel(*window, {makeManualCommands(browser), browser});
    browser->setFocus();
    return window;
}

} // namespace

void showManual(QWidget &window)
{
    auto *manual = window.findChild<QWidget *>("manual", Qt::FindDirectChildrenOnly);
    if (!manual)
        manual = makeManualWindow(window);
    manual->setWindowState(manual->windowState() & ~Qt::WindowMinimized);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace pinwatch
