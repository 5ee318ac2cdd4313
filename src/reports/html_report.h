#pragma once

#include "results/results.h"

#include <QHash>
#include <QSize>

namespace pinwatch {

/// The run for people: one file that needs neither a network nor scripts.
QByteArray htmlReport(const RunResult &run);

/// The same report in the HTML that QTextDocument understands.
struct PrintableReport {
    /// Of each figure, and so also the width of a page's text.
    static constexpr QSize figureSize{720, 230};

    QString html;
    /// SVG Tiny, by the `src` of the `img` that stands for it.
    QHash<QString, QByteArray> figures;
};

PrintableReport printableReport(const RunResult &run);

} // namespace pinwatch
