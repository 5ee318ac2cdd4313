// Which variables a plan really reads. A value that nothing reads cannot change a verdict, so whoever gave it may
// believe that something was checked that was not. In doubt, a variable counts as read.

#pragma once

#include "core/catalog.h"
#include "suite/suite.h"

namespace pinwatch {

/// What a case or group declares, and which of it is read by something that it runs.
struct ItemVariableUse {
    QStringList path;
    PlanItem item;
    Value rows; ///< Its `each`, or what the variable holds that stands for it
    QStringList usedColumns;
    QStringList unusedColumns;
    QStringList unusedVariables;
};

/// For each item that has rows or variables.
QList<ItemVariableUse> variableUseOfItems(const Suite &suite, const Catalog &catalog);

/// The column through which the rows hand over files, if nothing uses any of their columns; otherwise empty.
QString columnOfUnreadFiles(const ItemVariableUse &use, const Catalog &catalog);

/// Those of `names` that no case would read, even if their values hid every declaration as those of --set do. If
/// there are `casePaths`, only the cases at these count.
QStringList unreadVariables(const QStringList &names, const Suite &suite, const Catalog &catalog,
                            const QList<QStringList> &casePaths = {});

/// Whether it is a text that ends like the name of a recording or another file of data.
bool looksLikeDataFile(const Value &value, const Catalog &catalog);

} // namespace pinwatch
