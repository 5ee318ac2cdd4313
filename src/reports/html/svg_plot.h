#pragma once

#include "presentation/plots.h"

#include <QSize>

namespace pinwatch::html {

/// Maps numbers to pixels. SVG Tiny cannot clip, so what is out of range lands on the edge.
struct Axis {
    Span numbers;
    Span pixels;

    double pixel(double number) const
    {
        const double share = std::clamp((number - numbers.from) / numbers.length(), 0.0, 1.0);
        return std::round(10 * std::lerp(pixels.from, pixels.to, share)) / 10;
    }
};

/// Whether a curve has a number or a Boolean in it.
bool hasSomethingToDraw(const Figure &figure);

/// An `svg` element within SVG Tiny, which Qt SVG also draws. Its length does not grow with the number of samples.
/// `origin` says which case and file it is of, so that it can be read by itself.
QString svgOf(const Plot &plot, QSize size, const QString &origin = {});

} // namespace pinwatch::html
