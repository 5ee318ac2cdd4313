#include "editor/window/variant_commands.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/session/variants.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "suite/limit_tables.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace pinwatch {
namespace {

void offerVariants(QMenu &menu, Document &document)
{
    menu.clear();
    const Settings now = document.scope().values();
    for (const VariantChoice &choice : variantChoices(document.suite(), document.catalog())) {
        menu.addSeparator();
        if (choice.isFixedByStation)
            menu.addAction(fill(Tr::tr("The station sets %1"), menuText(choice.variable)))->setEnabled(false);
        for (const QString &value : choice.values) {
            QAction *action = menu.addAction(menuText(fill("%1: %2", choice.variable, value)), &menu, [=, &document] {
                document.edit(Tr::tr("Choose Variant"),
                              [&](Suite &suite) { chooseVariant(suite, choice.variable, value); });
            });
            action->setCheckable(true);
            action->setChecked(displayString(now[choice.variable]) == value);
            action->setEnabled(!choice.isFixedByStation);
        }
    }
    if (menu.isEmpty())
        menu.addAction(Tr::tr("The plan or another variable chooses the variant"))->setEnabled(false);
}

} // namespace

void addVariantCommands(Document &document, QMenu &menu, QToolBar &toolBar)
{
    QMenu *variants = menu.addMenu(icon("variable"), Tr::tr("Var&iant"));
    QObject::connect(variants, &QMenu::aboutToShow, variants, [=, &document] { offerVariants(*variants, document); });
    auto *button = new QToolButton;
    button->setObjectName("variant");
    button->setIcon(icon("variable"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(variants);
    button->setToolTip(Tr::tr("The variant whose limits the next run applies"));
    QFont bold = button->font();
    bold.setBold(true);
    button->setFont(bold);
    QAction *place = toolBar.addWidget(button);
    const auto follow = [=, &document] {
        const bool hasVariants = !selectorVariables(document.suite()).isEmpty();
        const QString variant = variantAhead(document.suite());
        place->setVisible(hasVariants);
        variants->menuAction()->setVisible(hasVariants);
        button->setText(variant.isEmpty() ? Tr::tr("Variant") : menuText(shortened(variant, 36)));
    };
    QObject::connect(&document, &Document::changed, button, follow);
    follow();
}

} // namespace pinwatch
