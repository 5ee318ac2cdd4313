#pragma once

#include "presentation/check_table.h"
#include "presentation/plots.h"
#include "reports/html_report.h"

#include <QHash>

namespace pinwatch::html {

/// Text that is ready to stand in a page. Plain text becomes Html by being escaped, so that cannot be forgotten.
class Html {
public:
    Html() = default;
    Html(const QString &text);
    Html(const char *text) : Html(QString(text)) {}

    /// `pattern` is markup of ours, and the parts take the places of %1, %2, ...
    template <class... Parts> static Html of(const QString &pattern, const Parts &...parts)
    {
        Html html;
        if constexpr (sizeof...(parts) == 0)
            html.m_markup = pattern;
        else
            html.m_markup = pattern.arg(Html(parts).m_markup...);
        return html;
    }

    const QString &markup() const { return m_markup; }
    bool isEmpty() const { return m_markup.isEmpty(); }
    Html &operator+=(const Html &more)
    {
        m_markup += more.m_markup;
        return *this;
    }

private:
    QString m_markup;
};

QString colourOf(Verdict verdict);
Html badge(Verdict verdict);
/// In the colour of the verdict.
Html stressed(const QString &text, Verdict verdict);
Html muted(const Html &content);
/// Those that are not empty, each on a line of its own.
Html lines(const QList<Html> &parts);
/// The file, and below it its hash.
Html sourceText(const Source &source);
/// The value, and below it the reason for the verdict if the value is not that.
Html measuredCell(const CheckResult &check);

struct Column {
    QString title;
    int percent = 0; ///< Of the table's width; 0 takes what is left
    bool isNumeric = false;
    QString subtitle;
};

using Row = QList<Html>;

/// What a case or group shows while it is folded.
struct Headline {
    Verdict verdict = Verdict::None;
    QString title;
    QString gist;
    QString aside;
    QString anchor;
};

/// A report while it is written. It hides how a browser and QTextDocument differ.
class ReportWriter {
public:
    enum class Medium { Browser, Paper };

    explicit ReportWriter(Medium medium) : m_medium(medium) {}

    bool isPaper() const { return m_medium == Medium::Paper; }

    void add(const Html &content) { m_body += content; }
    void heading(const QString &title) { add(Html::of("<h2>%1</h2>\n", title)); }
    void note(const Html &content) { add(Html::of("<p class=\"note\">%1</p>\n", content)); }
    /// Nothing without rows. `total` is how many there would be if none had been left out.
    void table(const QString &title, const QList<Column> &columns, const QList<Row> &rows, qsizetype total = 0);

    void beginSection(const Headline &headline, bool isOpen);
    void endSection();

    /// Draws the figure if it has something to show and the report is not yet too heavy. Cases that passed may
    /// only use up half of what it can bear.
    void figure(const Plot &plot, const CaseResult &ofCase);
    void leaveOutFigures(qsizetype count) { m_figuresLeftOut += count; }
    qsizetype figuresLeftOut() const { return m_figuresLeftOut; }

    PrintableReport finish(const QString &title) const;

private:
    Medium m_medium;
    Html m_body;
    QHash<QString, QByteArray> m_figures;
    qsizetype m_figureCount = 0;
    qsizetype m_figureSize = 0;
    qsizetype m_figuresLeftOut = 0;
};

} // namespace pinwatch::html
