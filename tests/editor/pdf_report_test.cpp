#include "editor/export/page_breaks.h"
#include "editor/export/pdf_report.h"
#include "reports/html_report.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <QSvgRenderer>
#include <QTextBlock>

using namespace pinwatch;
using namespace pinwatch::test;

class PdfReportTest : public QObject {
    Q_OBJECT

    static RunResult runOf(int cases)
    {
        const QString yaml = R"(
diagrams: {d: {steps: {s: {block: values.list, with: {values: [1, 9, 2], times: [0, 1, 2]}}},
               probes: {p: {pin: s.out, type: less, limit: 5}}}}
plan: [{case: "<img src=x> & co", diagram: d, each: [%1]}])";
        return run(suiteOf(fill(yaml, QStringList(cases, "{a: 1}").join(','))), {.keep = KeptSamples::Samples});
    }

private Q_SLOTS:
    void aLongRunFillsSeveralPages()
    {
        const ScratchFolder folder;
        writePdfReport(runOf(12), folder.path("r.pdf"));
        const QByteArray pdf = folder.read("r.pdf");
        QVERIFY(pdf.startsWith("%PDF-") && pdf.trimmed().endsWith("%%EOF"));
        QVERIFY(pdf.count("/Type /Page\n") >= 5);
    }

    void sixteenCasesThatFailTenChecksStayShort()
    {
        QStringList probes;
        for (int i = 0; i < 10; ++i)
            probes.append(fill("p%1: {pin: s.out, type: less, limit: 5}", i));
        const QString yaml = R"(
diagrams: {d: {steps: {s: {block: values.list, with: {values: [1, 9, 2], times: [0, 1, 2]}}}, probes: {%1}}}
plan: [{case: c, diagram: d, each: [%2]}])";
        const Suite suite = suiteOf(fill(yaml, probes.join(','), QStringList(16, "{a: 1}").join(',')));
        const ScratchFolder folder;
        writePdfReport(run(suite, {.keep = KeptSamples::Samples}), folder.path("r.pdf"));
        const qsizetype pages = folder.read("r.pdf").count("/Type /Page\n");
        QVERIFY2(pages > 5 && pages <= 15, qPrintable(QString::number(pages)));
    }

    void qtReadsTheTextAndTheFigures()
    {
        const PrintableReport report = printableReport(runOf(2));
        QTextDocument document;
        document.setHtml(report.html);
        VERIFY_CONTAINS(document.toPlainText(), "<img src=x> & co [2]");
        QCOMPARE(document.toPlainText().count(QChar::ObjectReplacementCharacter), 2);
        QCOMPARE(report.figures.size(), 2);
        for (const QByteArray &svg : report.figures)
            QCOMPARE(QSvgRenderer(svg).viewBox().size(), PrintableReport::figureSize);
    }

    void pagesBreakWell()
    {
        constexpr int pageHeight = 400;
        QString html;
        for (int i = 0; i < 40; ++i)
            html += QString("<p>text</p>").repeated(i % 7) + "<h3>heading</h3>" +
                    "<table><thead><tr><th>head</th></tr></thead>" +
                    QString("<tr><td>row<br>of two lines</td></tr>").repeated(i % 3 * 8 + 1) + "</table>";
        QTextDocument document;
        document.setHtml(html + "<p>" + QString("long ").repeated(3000));
        document.setTextWidth(500);
        double covered = 0;
        int continuedTables = 0;
        for (const auto &[heading, head, body] : cutIntoPages(document, pageHeight)) {
            QCOMPARE(body.top, std::exchange(covered, body.bottom));
            QVERIFY(heading.height() + head.height() + body.height() <= pageHeight);
            QTextBlock first = document.begin();
            while (first.next().isValid() && (first.text().isEmpty() || topOf(first) < body.top))
                first = first.next();
            QVERIFY(first.text() != "head");
            QCOMPARE(heading.height() > 0, first.text() != "heading");
            QVERIFY(body.top == 0 || topOf(first) - body.top < 2);
            QCOMPARE(head.height() > 0, first.text().startsWith("row"));
            continuedTables += head.height() > 0 ? 1 : 0;
        }
        QCOMPARE(covered, document.size().height());
        QVERIFY(continuedTables > 5);
    }

    void aFileThatCannotBeWrittenIsAnError()
    {
        const ScratchFolder folder;
        VERIFY_CONTAINS(errorOf([&] { writePdfReport(runOf(1), folder.path("no/r.pdf")); }), "no/r.pdf");
    }
};

PINWATCH_TEST(PdfReportTest)
#include "pdf_report_test.moc"
