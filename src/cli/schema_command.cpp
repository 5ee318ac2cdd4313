#include "cli/command.h"
#include "suite/schema.h"

namespace pinwatch::cli {

Command schemaCommand()
{
    return {"schema",
            "",
            "Prints a JSON Schema of the suite file, for text editors.",
            0,
            0,
            {},
            [](const QCommandLineParser &, const Catalog &catalog) -> int {
                return deliver("-", suiteSchema(catalog) + '\n') ? ExitSuccess : ExitError;
            }};
}

} // namespace pinwatch::cli
