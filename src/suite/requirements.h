// The requirements that a suite lists, and the checks that name them. Ids are text, and are compared exactly.

#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"
#include "suite/requirement.h"
#include "suite/suite.h"

namespace pinwatch {

/// The key of a probe, trace step or case. In Settings it always holds a list; a file may have a single id.
inline const QString requirementKey = QStringLiteral("requirement");
/// The key of the suite that names the list.
inline const QString requirementListKey = QStringLiteral("requirements");

const Parameter &requirementParameter();
/// Whether it is that one, and not a plugin's parameter of the same name.
bool isRequirementParameter(const Parameter &parameter);
/// Of Suite::requirements.
const Parameters &requirementListKeys();

struct SuiteRequirements {
    /// Those of the list in its order, and then the other ids that checks name.
    QList<Requirement> all;
    Diagnostics problems; ///< With a path, as those of validateSuite()
};

/// Reads the list, if there is one. `suitePath` is the suite's file; without one, paths start at the working folder.
SuiteRequirements requirementsOf(const Suite &suite, const Catalog &catalog, const QString &suitePath);

/// The absolute path of the list; empty if the suite names none.
QString requirementListFile(const Suite &suite, const QString &suitePath);

} // namespace pinwatch
