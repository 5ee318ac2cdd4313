#include "blocks/families.h"

namespace pinwatch::blocks {
namespace {

void appendLine(Firing &firing)
{
    const QString line = displayString(firing.input(1)).replace('\r', "\\r").replace('\n', "\\n");
    const QByteArray bytes = line.toUtf8() + '\n';
    QFile file(firing.input(0).text());
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
        throw Error("cannot write %1: %2", file.fileName(), file.errorString());
}

} // namespace

void addFileBlocks(Catalog &catalog)
{
    catalog.add(BlockDescription{{.name = "file.append",
                                  .title = Tr::tr("Append a line"),
                                  .category = Tr::tr("Files and programs"),
                                  .help = Tr::tr("Adds each value to the end of a file as one line, at once."),
                                  .parameters = {input({.name = "file",
                                                        .type = Type::Path,
                                                        .title = Tr::tr("File"),
                                                        .help = Tr::tr("It is created if it does not exist.")}),
                                                 input({.name = "in",
                                                        .title = Tr::tr("Input"),
                                                        .help = Tr::tr("A line break in it is written as \\n.")})}},
                                 {},
                                 Effect::WritesFile},
                makerOf(appendLine));
}

} // namespace pinwatch::blocks
