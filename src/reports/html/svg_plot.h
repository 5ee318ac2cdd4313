#pragma once

#include "presentation/plots.h"

#include <QSize>

namespace pinwatch::html {

/// Whether a curve has a number or a Boolean in it.
bool hasSomethingToDraw(const Figure &figure);

/// An `svg` element within SVG Tiny, which Qt SVG also draws. Its length does not grow with the number of samples.
/// `origin` says which case and file it is of, so that it can be read by itself.
QString svgOf(const Plot &plot, QSize size, const QString &origin = {});

} // namespace pinwatch::html
