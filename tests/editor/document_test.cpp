#include "editor/document/document.h"
#include "support/test_registry.h"

namespace pinwatch {

class DocumentTest : public QObject {
    Q_OBJECT

    static void describe(Document &document, const QString &text, const QString &mergeKey = {})
    {
        document.edit(
            "Describe", [&](Suite &suite) { suite.description = text; }, mergeKey);
    }

private Q_SLOTS:
    void editsWithOneKeyAreOneStep()
    {
        const Catalog catalog;
        Document document(catalog);
        describe(document, "a", "typing");
        describe(document, "ab", "typing");
        describe(document, "ab");
        QCOMPARE(document.undoStack()->count(), 1);
        describe(document, "abc");
        document.undoStack()->undo();
        QCOMPARE(document.suite().description, "ab");
        document.undoStack()->undo();
        QCOMPARE(document.suite().description, "");
    }

    void undoBringsTheSelectionBack()
    {
        const Catalog catalog;
        Document document(catalog);
        document.select({QStringList{"variables"}});
        describe(document, "a");
        document.select({QStringList{"plan"}});
        document.undoStack()->undo();
        QCOMPARE(document.selection(), SuitePaths{QStringList{"variables"}});
        document.undoStack()->redo();
        QCOMPARE(document.selection(), SuitePaths{QStringList{"plan"}});
    }

    void relocatingAdaptsTheHistory()
    {
        const Catalog catalog;
        Document document(catalog);
        describe(document, "a");
        describe(document, "b");
        document.relocate("/elsewhere/x.pinwatch.yaml", [](Suite &suite) { suite.description.prepend("../"); });
        QCOMPARE(document.suite().description, "../b");
        document.undoStack()->undo();
        QCOMPARE(document.suite().description, "../a");
    }
};

PINWATCH_TEST(DocumentTest)

} // namespace pinwatch

#include "document_test.moc"
