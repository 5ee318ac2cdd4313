#include "reports/html/report_writer.h"

#include "core/text.h"
#include "reports/html/svg_plot.h"
#include "reports/markup.h"
#include "results/checked_files.h"

#include <array>

#include <QFileInfo>

namespace pinwatch::html {
namespace {

const char *const sharedStyle = R"(
body { color: #1f2933; }
th { color: #52606d; background-color: #f0f3f6; font-weight: 600; }
td, th { vertical-align: top; border-bottom: 1px solid #dde3e9; }
a { color: #1a5fb4; text-decoration: none; }
.note, .muted { color: #616e7c; }
.badge { color: #ffffff; font-weight: 700; white-space: nowrap; }
)";

const char *const browserStyle = R"(
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { font: 14px/1.45 system-ui, "Segoe UI", Roboto, sans-serif; background: #fff; max-width: 1080px;
       margin: 0 auto; padding: 28px 24px; overflow-wrap: anywhere; }
h1 { font-size: 26px; margin: 0; }
h2 { font-size: 18px; margin: 30px 0 8px; }
h4 { font-size: 13px; margin: 16px 0 4px; }
p, ul { margin: 8px 0; }
ul { padding-left: 18px; }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
td, th { padding: 5px 8px; }
th, td[align=right] { overflow-wrap: normal; }
table + table { margin-top: 16px; }
.banner { margin: 14px 0; border-radius: 6px; overflow: hidden; }
.banner td { padding: 14px 18px; font-size: 15px; }
.badge { display: inline-block; min-width: 64px; padding: 1px 3px; border-radius: 4px; font-size: 11px;
         text-align: center; }
details { border-top: 1px solid #dde3e9; }
details > div { margin: 0 0 14px 5px; padding-left: 17px; border-left: 2px solid #eef1f4; }
summary { display: flex; gap: 10px; align-items: baseline; padding: 7px 0; cursor: pointer; }
summary:hover { background: #f7f9fb; }
summary::before { content: "\25B8"; color: #616e7c; flex: 0 0 12px; }
details[open] > summary::before { content: "\25BE"; }
summary .badge, summary .aside { flex: none; }
summary .gist { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
details[open] > summary .gist { visibility: hidden; }
svg { display: block; width: 100%; max-width: 900px; height: auto; margin: 14px 0; }
@page { margin: 16mm 14mm; }
@media print {
  body { max-width: none; padding: 0; font-size: 12px; }
  table { font-size: 11px; }
  tr, svg { break-inside: avoid; }
  h2, h4, details[open] > summary { break-after: avoid; }
  summary::before { display: none; }
  details > div { margin-left: 0; padding-left: 0; border: 0; }
}
)";

const char *const paperStyle = R"(
h1 { font-size: 24px; margin: 0; }
h2 { font-size: 17px; margin-top: 22px; margin-bottom: 6px; }
h3 { font-size: 14px; margin-top: 20px; margin-bottom: 4px; }
h4 { font-size: 12px; margin-top: 10px; margin-bottom: 3px; }
p, ul { margin-top: 5px; margin-bottom: 5px; }
table { border-collapse: collapse; margin-top: 4px; margin-bottom: 8px; }
td, th { padding: 3px 5px; font-size: 11px; }
.banner td { padding: 10px 14px; font-size: 14px; }
.badge { font-size: 10px; }
)";

Html cell(const char *tag, const Column &column, const Html &content)
{
    return Html::of(column.isNumeric ? "<%1 align=\"right\">%2</%1>" : "<%1>%2</%1>", tag, content);
}

Html headOf(const QList<Column> &columns)
{
    Html cells;
    for (const Column &column : columns)
        cells += Html::of(
            R"(<th align="%1"%2>%3</th>)", column.isNumeric ? "right" : "left",
            column.percent > 0 ? Html::of(fill(" width=\"%1%\"", column.percent)) : Html(),
            lines({column.title, column.subtitle.isEmpty()
                                     ? Html()
                                     : Html::of(R"(<span style="font-weight:400">%1</span>)", column.subtitle)}));
    return Html::of("<thead><tr>%1</tr></thead>", cells);
}

/// The case, and the files that its name does not tell.
QString originOfFigures(const CaseResult &result)
{
    QStringList parts{result.name};
    for (const QString &path : checkedFilesOf(result)) {
        if (const QString file = QFileInfo(path).fileName(); !result.name.contains(file))
            parts.append(file);
    }
    return parts.join(", ");
}

} // namespace

Html::Html(const QString &text)
{
    // A device may answer with megabytes.
    constexpr qsizetype longest = 4000;
    m_markup = escaped(shortened(text, longest)).replace('\n', "<br>");
}

QString colourOf(Verdict verdict)
{
    constexpr std::array colours{"#616e7c", "#1b7f3b", "#a15c00", "#c62828", "#7b2fa0"};
    return colours[std::size_t(verdict)];
}

Html badge(Verdict verdict)
{
    return Html::of(R"(<span class="badge %1">&nbsp;%1&nbsp;</span>)", verdictName(verdict));
}

Html stressed(const QString &text, Verdict verdict)
{
    return text.isEmpty() ? Html() : Html::of(R"(<span style="color:%1">%2</span>)", colourOf(verdict), text);
}

Html muted(const Html &content)
{
    return content.isEmpty() ? content : Html::of("<span class=\"muted\">%1</span>", content);
}

Html lines(const QList<Html> &parts)
{
    Html all;
    for (const Html &part : parts)
        all += all.isEmpty() || part.isEmpty() ? part : Html::of("<br>%1", part);
    return all;
}

Html sourceText(const Source &source)
{
    return lines({source.file, muted(source.sha256.isEmpty() ? QString() : "SHA-256 " + source.sha256)});
}

Html measuredCell(const CheckResult &check)
{
    const QString value = check.texts().value;
    const QString reason = shortened(check.reason(), 300);
    return value.isEmpty() ? reason : lines({value, muted(reason)});
}

void ReportWriter::table(const QString &title, const QList<Column> &columns, const QList<Row> &rows, qsizetype total)
{
    if (rows.isEmpty())
        return;
    if (!title.isEmpty())
        add(Html::of("<h4>%1</h4>", title));
    add(Html::of("<table width=\"100%\">"));
    if (!columns.last().title.isEmpty())
        add(headOf(columns));
    for (const Row &row : rows) {
        add(Html::of("<tr>"));
        for (qsizetype i = 0; i < columns.size(); ++i)
            add(cell("td", columns[i], row.value(i)));
        add(Html::of("</tr>\n"));
    }
    add(Html::of("</table>\n"));
    if (total > rows.size())
        note(fill("%1 of %2 are shown.", rows.size(), total));
}

void ReportWriter::beginSection(const Headline &headline, bool isOpen)
{
    if (isPaper())
        return add(Html::of(R"(<h3>%1 %2 &nbsp;<span class="muted" style="font-weight:400">%3</span></h3>)",
                            badge(headline.verdict), headline.title, headline.aside));
    add(Html::of(R"(<details%1><summary>%2<b>%3</b><span class="gist muted">%4</span>)"
                 R"(<span class="aside muted">%5</span></summary><div%6>)",
                 isOpen ? " open" : "", badge(headline.verdict), headline.title,
                 shortened(headline.gist.simplified(), 200), headline.aside,
                 headline.anchor.isEmpty() ? Html() : Html::of(" id=\"%1\"", headline.anchor)));
}

void ReportWriter::endSection()
{
    if (!isPaper())
        add(Html::of("</div></details>\n"));
}

void ReportWriter::figure(const Plot &plot, const CaseResult &ofCase)
{
    constexpr qsizetype mostCharacters = 20'000'000;
    if (!hasSomethingToDraw(plot.figure))
        return;
    const int weight = ofCase.verdict > Verdict::Success ? 1 : 2;
    if (weight * m_figureSize >= mostCharacters || weight * m_figureCount >= (isPaper() ? 400 : 2000)) {
        ++m_figuresLeftOut;
        return;
    }
    const QSize size = PrintableReport::figureSize;
    const QString svg = svgOf(plot, size, originOfFigures(ofCase));
    const QString name = fill("figure-%1.svg", ++m_figureCount);
    m_figureSize += svg.size();
    if (isPaper())
        m_figures.insert(name, svg.toUtf8());
    add(Html::of(isPaper() ? fill(R"(<p><img src="%1" width="%2" height="%3"></p>)", name, size.width(), size.height())
                           : svg));
}

PrintableReport ReportWriter::finish(const QString &title) const
{
    QString style = QString(sharedStyle) + (isPaper() ? paperStyle : browserStyle);
    for (qsizetype level = 0; level < verdictNames().size(); ++level)
        style += fill(".%1 { background-color: %2; }\n", verdictNames()[level], colourOf(Verdict(level)));
    return {fill(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%1</title>
<style>%2</style></head>
<body>
%3</body></html>
)",
                 escaped(title), style, m_body.markup()),
            m_figures};
}

} // namespace pinwatch::html
