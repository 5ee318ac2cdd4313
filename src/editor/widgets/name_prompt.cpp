#include "editor/widgets/name_prompt.h"

#include "core/tr.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/popup.h"

#include <QLineEdit>

namespace pinwatch {

void askName(QWidget *parent, QPoint corner, const QString &name, const std::function<QString(const QString &)> &take)
{
    auto *refusal = new ProblemLabel;
    auto *popup = new Popup(parent, Tr::tr("Name"), refusal);
    popup->line().setText(name);
    popup->line().selectAll();
    QObject::connect(&popup->line(), &QLineEdit::returnPressed, popup, [=] {
        refusal->setProblem(take(popup->line().text().trimmed()));
        if (refusal->text().isEmpty())
            popup->close();
        else
            popup->resize(popup->width(), popup->heightForWidth(popup->width()));
    });
    popup->setFixedWidth(popup->fontMetrics().averageCharWidth() * 34);
    popup->adjustSize();
    popup->showAt(corner);
}

} // namespace pinwatch
