#include "editor/window/manual_window.h"
#include "window_fixture.h"

namespace pinwatch::test {
namespace {

QTextBrowser *manualOf(const WindowFixture &editor)
{
    const auto *manual = WindowFixture::shown<QWidget>(*editor.window, "manual");
    return manual ? manual->findChild<QTextBrowser *>() : nullptr;
}

QList<QTextCharFormat> formatsOnPage(const QTextBrowser &browser)
{
    QList<QTextCharFormat> formats;
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &range : block.textFormats())
            formats.append(range.format);
    }
    return formats;
}

void clickLinkInManual(QTextBrowser &browser, const QString &text)
{
    QTextCursor place = browser.document()->find(text, 0, QTextDocument::FindCaseSensitively);
    while (!place.isNull() && place.charFormat().anchorHref().isEmpty())
        place = browser.document()->find(text, place, QTextDocument::FindCaseSensitively);
    QVERIFY(!place.isNull());
    place.setPosition(place.selectionStart() + 1);
    browser.setTextCursor(place);
    QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.cursorRect().center());
}

} // namespace

class ManualWindowTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void f1OpensItAndLinksLeadToTheirHeadings()
    {
        const WindowFixture editor;
        QVERIFY(QTest::qWaitForWindowActive(editor.window.get()));
        QTest::keyClick(editor.window.get(), Qt::Key_F1);
        QTextBrowser *browser = manualOf(editor);
        QVERIFY(browser);
        clickLinkInManual(*browser, "miss some faults");
        QCOMPARE(browser->source().fileName(), "suggest.md");
        const QTextCursor heading = browser->document()->find(QRegularExpression("^How well it works$"));
        const int top = browser->cursorRect(heading).top();
        QVERIFY2(top >= 0 && top < 40, qPrintable(QString::number(top)));

        QVERIFY(WindowFixture::clickButton(*browser->window(), "Back"));
        clickLinkInManual(*browser, "GPL-3.0-only");
        QVERIFY(browser->toPlainText().count('\n') > 600);
        browser->window()->close();
        showManual(*editor.window);
        QCOMPARE(manualOf(editor), browser);
    }

    void searchingGoesRoundThePage()
    {
        const WindowFixture editor;
        showManual(*editor.window);
        QTextBrowser *browser = manualOf(editor);
        browser->moveCursor(QTextCursor::End);
        auto *search = browser->window()->findChild<QLineEdit *>();
        QTest::keyClicks(search, "pareto");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(browser->textCursor().selectedText(), "Pareto");
    }

    void aBarInATableIsShownAsItIsTyped()
    {
        const WindowFixture editor;
        showManual(*editor.window);
        manualOf(editor)->setSource(QUrl("docs/smalltalk.md"));
        VERIFY_CONTAINS(manualOf(editor)->toPlainText(), "a && b, a || b");
    }

    void everyLinkAndPictureIsThere()
    {
        const WindowFixture editor;
        showManual(*editor.window);
        QTextBrowser &browser = *manualOf(editor);
        QList<QUrl> pages{browser.source()};
        QSet<QUrl> wanted;
        QSet<QUrl> present;
        int pictures = 0;
        for (qsizetype index = 0; index < pages.size(); ++index) {
            const QUrl page = pages[index];
            browser.setSource(page);
            if (browser.toPlainText().size() > 500)
                present.insert(page);
            for (const QTextCharFormat &format : formatsOnPage(browser)) {
                for (const QString &name : format.anchorNames())
                    present.insert(page.resolved(QUrl('#' + name)));
                if (format.isImageFormat()) {
                    const QUrl name(format.toImageFormat().name());
                    const auto picture = browser.loadResource(QTextDocument::ImageResource, name).value<QImage>();
                    QVERIFY2(!picture.isNull() && picture.width() <= browser.viewport()->width(),
                             qPrintable(name.path()));
                    ++pictures;
                }
                const QUrl target = page.resolved(QUrl(format.anchorHref()));
                if (format.anchorHref().isEmpty() || target.scheme() != "qrc")
                    continue;
                wanted.insert(target);
                if (!pages.contains(target.adjusted(QUrl::RemoveFragment)))
                    pages.append(target.adjusted(QUrl::RemoveFragment));
            }
        }
        QCOMPARE(QUrl::toStringList((wanted - present).values()).join(' '), "");
        // The README and the licence are the other two.
        QCOMPARE(pages.size(), QDir(":/manual/docs").entryList(QDir::Files).size() + 2);
        QVERIFY(pictures >= QDir(":/manual/docs/images").entryList(QDir::Files).size() && pictures > 0);
    }
};

PINWATCH_TEST(ManualWindowTest)

} // namespace pinwatch::test

#include "manual_window_test.moc"
