#include "editor/widgets/tree_model.h"

#include "core/counting_order.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"

#include <QGuiApplication>
#include <QPalette>

namespace pinwatch {

QVariant TreeCell::data(int role) const
{
    switch (role) {
    case Qt::DisplayRole: return text.contains('\n') ? text.simplified() : text;
    case Qt::DecorationRole: return icon.isNull() ? QVariant() : icon;
    case Qt::ToolTipRole: return plainToolTip(tip.isEmpty() ? text : tip);
    case Qt::ForegroundRole:
        if (isDimmed)
            return QGuiApplication::palette().placeholderText();
        return tint ? QVariant(verdictColor(*tint, QGuiApplication::palette())) : QVariant();
    case sortRole: return rank ? QVariant(*rank) : QVariant(countingKey(text));
    default: return {};
    }
}

} // namespace pinwatch
