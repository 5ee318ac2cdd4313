#include "editor/widgets/cell_typing.h"

#include <QLineEdit>
#include <QUuid>

namespace pinwatch {

QWidget *CellTyping::createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &cell) const
{
    auto *line = new QLineEdit(parent);
    line->setFrame(false);
    // The default would cut a learned list short.
    line->setMaxLength(std::numeric_limits<int>::max());
    connect(line, &QLineEdit::textEdited, this,
            [this, cell, mergeKey = QUuid::createUuid().toString()](const QString &text) {
                m_report(cell, text, mergeKey);
            });
    return line;
}

} // namespace pinwatch
