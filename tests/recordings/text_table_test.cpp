#include "recordings/reading.h"
#include "recordings/text_table.h"

#include <QStringEncoder>

using namespace pinwatch;
using namespace pinwatch::test;

class TextTableTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void files_data()
    {
        addFileColumns();
        const QString two = "2 0012=low / 3 1.10=high";
        addFile("comma", "id,text\n0012,low\n1.10,high", two);
        addFile("semicolon, mark, CR LF", "\xEF\xBB\xBFID;Text;\r\n0012;low;\r\n1.10;high;\r\n;;\r\n", two);
        addFile("other order and columns", "Text\tOwner\tId\nlow\ta, b\t0012\nhigh\t\t1.10\n", two);
        addFile("quotes and blanks", "\"id\" , \"text\"\r\" 0012\" , low\r1.10,\"high\"\r", two);
        addFile("blanks", "id  text\n0012 low\n1.10  \"high\"\n", two);
        addFile("headings as a comment", "# id,text\n0012,low\n1.10,high\n", two);
        addFile("UTF-16",
                QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)
                    .encode(u"id\ttext\n0012\tlow\n1.10\thigh\n"),
                two);
        addFile("title, comments, rule", "sep=|\nList by id and text\n\nid|text\n--|--\n# R0|old\n#R1|low\nid|text\n",
                "7 #R1=low");
        addFile("lines in a cell", "id,text\nR1,\"a \"\"b\"\"\n5 V, c\"\nR2\n", "2 R1=a \"b\"\n5 V, c / 4 R2=");
        addFile("other separators in text", "id;text\nR1;1,5 V, 2,5 V\n", "2 R1=1,5 V, 2,5 V");
        addFile("code page", "id,text\nR1,5 \260C\n", "2 R1=5 °C", "windows-1252");
        addFile("code page, not named", "id,text\nR1,5 \260C\n", "t.csv:2: *\"encoding\"*");
        addFile("too many cells", "id,text\nR1,a, b\n", "t.csv:2: the row has 3 cells under 2 headings*");
        addFile("heading missing", "List\nid;title\nR1;a\n", "t.csv: no line has *; found \"id\", \"title\"");
        addFile("heading twice", "id,text,ID\n", "t.csv:1: two columns have the heading \"id\"");
        addFile("empty", "", "t.csv: *the file is empty");
    }

    void files()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        QFETCH(QString, options);
        const ScratchFolder folder;
        QStringList rows;
        QString error = errorOf([&] {
            const TextTable table = readTextTable(folder.write("t.csv", content), {"id", "text"}, options);
            const qsizetype id = table.column("id");
            for (const TextTable::Row &row : table.rows)
                rows.append(fill("%1 %2=%3", row.line, row.at(id), row.at(table.column("text"))));
        });
        const QString found = error.remove(folder.path() + '/') + rows.join(" / ");
        QVERIFY2(matchesWildcards(expected, found), qPrintable(found));
    }
};

PINWATCH_TEST(TextTableTest)
#include "text_table_test.moc"
