#include "editor/plots/plot_export.h"

#include "core/csv.h"
#include "core/error.h"
#include "core/files.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/plots/chart_surface.h"
#include "editor/plots/plot_stack.h"
#include "editor/session/files_in_use.h"
#include "editor/session/run_session.h"
#include "editor/widgets/saving_dialogs.h"
#include "presentation/sentences.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSvgGenerator>

namespace pinwatch {
namespace {

QSize stackSize(const PlotStack &stack)
{
    QSize size(0, 0);
    for (const ChartSurface *chart : stack.charts())
        size = {chart->width(), size.height() + chart->height()};
    return size;
}

void paintStack(const PlotStack &stack, QPaintDevice &device)
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    double top = 0;
    for (ChartSurface *chart : stack.charts()) {
        chart->paintInto(painter, QRectF(QPointF(0, top), chart->size()));
        top += chart->height();
    }
}

QByteArray pngOf(const PlotStack &stack)
{
    constexpr int sharpness = 2;
    QImage image(stackSize(stack) * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(stack.palette().color(QPalette::Base));
    paintStack(stack, image);
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw Error(Tr::tr("The plots could not be turned into an image."));
    return buffer.data();
}

QByteArray svgOf(const PlotStack &stack)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(stack.logicalDpiY());
    generator.setSize(stackSize(stack));
    generator.setViewBox(QRect({}, stackSize(stack)));
    generator.setTitle("Pinwatch");
    generator.setDescription(" ");
    paintStack(stack, generator);
    return buffer.data();
}

/// A row for each time at which any curve has a sample, with empty cells for the others.
void exportCsv(const QList<Plot> &plots, const QString &path)
{
    WholeFile file(path);
    QList<Curve> curves;
    std::vector<double> shifts;
    for (const Plot &plot : plots) {
        if (plot.figure.axisLabel != plots.first().figure.axisLabel)
            throw Error(Tr::tr("These plots have different horizontal axes. Export them one at a time."));
        curves += plot.figure.curves;
        for (qsizetype index = 0; index < plot.figure.curves.size(); ++index)
            shifts.push_back(plot.styles.value(index).shift);
    }
    const QString axis = plots.value(0).figure.axisLabel;
    QByteArray rows;
    appendCsvCell(rows, axis.isEmpty() ? "time" : axis);
    std::vector<SeriesCursor> cursors;
    for (const Curve &curve : std::as_const(curves)) {
        rows += ',';
        appendCsvCell(rows, labelWithUnit(curve.name, curve.unit));
        cursors.emplace_back(curve.samples);
    }
    std::vector<qint64> next(cursors.size());
    const auto isLeft = [&](std::size_t index) { return next[index] < curves.at(qsizetype(index)).samples.size(); };
    const auto nextTime = [&](std::size_t index) { return cursors[index][next[index]].time + shifts[index]; };
    constexpr qsizetype bytesPerWrite = 1 << 16;
    for (;;) {
        rows += '\n';
        if (rows.size() >= bytesPerWrite)
            file.write(std::exchange(rows, {}));
        std::optional<std::size_t> earliest;
        double time = 0;
        for (std::size_t index = 0; index < cursors.size(); ++index) {
            if (isLeft(index) && (!earliest || nextTime(index) < time)) {
                earliest = index;
                time = nextTime(index);
            }
        }
        if (!earliest)
            break;
        rows += numberText(time).toUtf8();
        for (std::size_t index = 0; index < cursors.size(); ++index) {
            rows += ',';
            if (index == earliest || (isLeft(index) && nextTime(index) == time))
                appendCsvCell(rows, cursors[index][next[index]++].value);
        }
    }
    file.write(rows);
    file.commit();
}

} // namespace

void exportPlots(const PlotStack &stack, const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv")
        return exportCsv(stack.plots(), path);
    if (suffix != "png" && suffix != "svg")
        throw Error(Tr::tr("Cannot write %1: the name must end in .png, .svg or .csv."), path);
    writeFile(path, suffix == "png" ? pngOf(stack) : svgOf(stack));
}

void chooseExport(PlotStack &stack, const Document &document, const RunSession &session)
{
    if (stack.plots().isEmpty())
        return;
    askWhereToSave(
        &stack, Tr::tr("Export Plots"), document.folder() + "/plot",
        {{Tr::tr("PNG image"), "png"}, {Tr::tr("SVG drawing"), "svg"}, {Tr::tr("All samples as CSV"), "csv"}},
        [&](const QString &path) {
            refuseFileInUse(path, document, session.result());
            if (!path.endsWith(".csv", Qt::CaseInsensitive))
                return exportPlots(stack, path);
            doInBackground(&stack, Tr::tr("Writing the samples…"), Tr::tr("The samples were not written."),
                           [plots = stack.plots(), path] { exportCsv(plots, path); });
        });
}

} // namespace pinwatch
