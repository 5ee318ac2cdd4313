#pragma once

#include "suite/suite.h"

#include <QIcon>

class QMimeData;

namespace pinwatch {

class Document;

/// Something that can be added as a step: a block, or one of the suite's diagrams.
struct BlockChoice {
    QString key; ///< The block's name, or "diagram:NAME"
    QString title;
    QString category;
    QString help;
    QIcon icon;
    Step step;        ///< With the name that it would like to have
    QString keywords; ///< To find it by
};

/// Without the diagrams that would end up containing themselves if they were added to `diagram`.
QList<BlockChoice> blockChoices(const Document &document, const QString &diagram = {});

/// What a drag from the palette carries.
QMimeData *blockMimeData(const QString &key);
/// Empty if the data is of another kind.
QString blockKeyOf(const QMimeData &data);

} // namespace pinwatch
