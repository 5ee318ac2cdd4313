#include "editor/export/pdf_report.h"

#include "core/files.h"
#include "core/language.h"
#include "core/text.h"
#include "editor/export/page_breaks.h"
#include "presentation/sentences.h"
#include "reports/html_report.h"
#include "reports/markup.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QHash>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextBlock>

namespace pinwatch {
namespace {

constexpr double footerHeight = 28;

/// The report laid out in pages, in pixels.
class PagedReport {
public:
    PagedReport(const PrintableReport &report, QSizeF pageSize) : m_pageSize(pageSize)
    {
        QFont font("sans-serif");
        font.setPixelSize(12);
        font.setHintingPreference(QFont::PreferNoHinting);
        // With ligatures, a search would not find "flow", and the "ff" of a hash would be copied as one letter.
        font.setStyleStrategy(QFont::PreferNoShaping);
        m_text.setDefaultFont(font);
        m_text.setUndoRedoEnabled(false);
        m_text.setUseDesignMetrics(true);
        m_text.setDocumentMargin(0);
        // The text only keeps room for the figures. It would draw them as pixels, and they are to stay lines.
        QImage blank(1, 1, QImage::Format_RGB32);
        blank.fill(Qt::white);
        for (const QString &name : report.figures.keys())
            m_text.addResource(QTextDocument::ImageResource, QUrl(name), blank);
        m_text.setHtml(report.html);
        m_text.setTextWidth(pageSize.width());
        m_pages = cutIntoPages(m_text, pageSize.height());
        placeFigures(report.figures);
    }

    qsizetype pageCount() const { return m_pages.size(); }

    void paint(QPainter &painter, qsizetype page) const
    {
        const auto &[heading, tableHead, body] = m_pages[page];
        double top = 0;
        for (const PageStrip strip : {heading, tableHead, body}) {
            if (strip.height() > 0)
                paintStrip(painter, strip, top);
            top += strip.height();
        }
        if (heading.height() > 0) {
            useMarginFont(painter);
            painter.drawText(QRectF(0, -footerHeight / 2, m_pageSize.width(), footerHeight / 2), Qt::AlignRight,
                             "continued");
        }
    }

    void paintFooter(QPainter &painter, const QString &left, const QString &right) const
    {
        const QRectF line(0, m_pageSize.height(), m_pageSize.width(), footerHeight);
        useMarginFont(painter);
        painter.drawText(line, Qt::AlignBottom | Qt::AlignLeft | Qt::TextSingleLine, left);
        painter.drawText(line, Qt::AlignBottom | Qt::AlignRight, right);
    }

private:
    void useMarginFont(QPainter &painter) const
    {
        QFont font = m_text.defaultFont();
        font.setPixelSize(10);
        painter.setFont(font);
        painter.setPen(Qt::darkGray);
    }

    void paintStrip(QPainter &painter, PageStrip strip, double topOnPage) const
    {
        const QRectF area(0, strip.top, m_pageSize.width(), strip.height());
        painter.save();
        painter.translate(0, topOnPage - strip.top);
        painter.setClipRect(area);
        QAbstractTextDocumentLayout::PaintContext context;
        // A little less, or the lines that touch it would be there unseen, for a search to find twice.
        context.clip = area.adjusted(0, 2, 0, -2);
        context.palette.setColor(QPalette::Text, Qt::black); // Whatever the window's theme
        m_text.documentLayout()->draw(&painter, context);
        for (const auto &[place, svg] : m_figures) {
            if (area.contains(place.center()))
                QSvgRenderer(svg).render(&painter, place);
        }
        painter.restore();
    }

    void placeFigures(const QHash<QString, QByteArray> &figures)
    {
        for (QTextBlock block = m_text.begin(); block.isValid(); block = block.next()) {
            if (block.begin().atEnd())
                continue;
            const QString name = block.begin().fragment().charFormat().toImageFormat().name();
            if (figures.contains(name))
                m_figures.push_back({{QPointF(0, topOf(block)), PrintableReport::figureSize}, figures[name]});
        }
    }

    QSizeF m_pageSize;
    QTextDocument m_text;
    QList<PageContent> m_pages;
    std::vector<std::pair<QRectF, QByteArray>> m_figures;
};

QByteArray pdfOf(const RunResult &run)
{
    const Untranslated inEnglish;
    const QString title = fill("%1: %2", shortened(printable(reportTitleOf(run)), 60), verdictWithWarnings(run));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Pinwatch " + run.info.programVersion);
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    writer.setPageSize(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({16, 16, 16, 12}, QPageLayout::Millimeter);

    const double width = PrintableReport::figureSize.width();
    const double scale = writer.width() / width;
    const PagedReport report(printableReport(run), {width, std::floor(writer.height() / scale - footerHeight)});
    const QString footer = title + run.info.started.toUTC().toString(", yyyy-MM-dd HH:mm:ss 'UTC'");
    QPainter painter(&writer);
    painter.scale(scale, scale);
    for (qsizetype page = 0, count = report.pageCount(); page < count; ++page) {
        if (page > 0)
            writer.newPage();
        report.paint(painter, page);
        report.paintFooter(painter, footer, fill("Page %1 of %2", page + 1, count));
    }
    painter.end();
    return buffer.data();
}

} // namespace

void writePdfReport(const RunResult &run, const QString &path)
{
    writeFile(path, pdfOf(run));
}

} // namespace pinwatch
