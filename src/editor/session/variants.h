// The variant of a product: the values of the variables by which tables of limits choose their rows.

#pragma once

#include "core/catalog.h"
#include "results/results.h"
#include "suite/suite.h"

namespace pinwatch {

class RunSession;

struct VariantChoice {
    QString variable;
    QStringList values; ///< As the tables spell them
    bool isFixedByStation = false;
};

/// What can be chosen before a run: not the serial number, nor what the plan, a setup or another variable decides.
QList<VariantChoice> variantChoices(const Suite &suite, const Catalog &catalog);
/// `value` is one of a VariantChoice's.
void chooseVariant(Suite &suite, const QString &variable, const QString &value);

/// "variant: B", as far as it is known before a run. Like those below, it is empty for a suite without variants.
QString variantAhead(const Suite &suite, const Settings &overrides = {});
/// What the cases of a run of `suite` were judged as.
QString variantOfRun(const Suite &suite, const RunResult &run);
/// Of the latest run. Empty until a case of it has ended.
QString variantOfRun(const RunSession &session);

} // namespace pinwatch
