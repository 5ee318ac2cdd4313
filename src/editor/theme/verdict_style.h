// How verdicts and probe modes look. Each has a shape of its own, so colour is never the only sign.

#pragma once

#include "probes/probe_result.h"

#include <QColor>
#include <QIcon>

class QPainter;
class QPalette;

namespace pinwatch {

/// Strong enough for text and lines on the palette's base colour, light or dark.
QColor verdictColor(Verdict verdict, const QPalette &palette);
QColor modeColor(ProbeMode mode, const QPalette &palette);

/// Fills a square. A stale verdict, from before an edit, is a grey outline.
void paintVerdict(QPainter &painter, const QRectF &square, Verdict verdict, const QPalette &palette,
                  bool isStale = false);
void paintMode(QPainter &painter, const QRectF &square, ProbeMode mode, const QPalette &palette);

/// These follow the application's palette and are sharp at any size.
QIcon verdictIcon(Verdict verdict, bool isStale = false);
QIcon modeIcon(ProbeMode mode);

/// "Inactive", "Recording" or "Checking", translated. Verdicts are shown by verdictName(), as in files and reports.
QString modeTitle(ProbeMode mode);

} // namespace pinwatch
