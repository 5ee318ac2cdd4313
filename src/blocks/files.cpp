#include "core/files.h"

#include "blocks/families.h"
#include "blocks/file_access.h"
#include "core/file_guard.h"

#include <QFileInfo>

namespace pinwatch::blocks {
namespace {

void appendLine(Firing &firing)
{
    const QString line = displayString(firing.input(1)).replace('\r', "\\r").replace('\n', "\\n");
    appendToFile(firing.input(0).text(), line.toUtf8() + '\n');
}

void writeWholeFile(Firing &firing)
{
    refuseSpecialFile(firing.input(0).text(), "write");
    FileGuard::announce(firing.input(0).text(), FileGuard::Use::Replace);
    writeFile(firing.input(0).text(), fileContentOf(firing.input(1)));
}

void readWholeFile(Firing &firing)
{
    constexpr qsizetype mostCharacters = qsizetype(64) << 20;
    TextInput file(firing.input(0).text());
    QString text;
    for (QString piece = file.readPiece(); !piece.isEmpty(); piece = file.readPiece()) {
        text += piece;
        if (text.size() > mostCharacters)
            throw Error("%1 is longer than the limit of 64 MiB; read it line by line", firing.input(0).text());
    }
    firing.write(0, text);
}

void removeFile(Firing &firing)
{
    QFile file(firing.input(0).text());
    refuseSpecialFile(file.fileName(), "remove");
    FileGuard::announce(file.fileName(), FileGuard::Use::Remove);
    if (file.exists() && !file.remove())
        throw Error("cannot remove %1: %2", file.fileName(), file.errorString());
}

class ReadLines : public Block {
public:
    void fire(Firing &firing) override
    {
        m_file.emplace(firing.input(0).text());
        firing.continueAt(firing.time());
    }

    void resume(Firing &firing) override
    {
        const std::optional<QString> line = m_file->readLine();
        if (!line)
            return cancel();
        firing.write(0, *line);
        firing.continueAt(firing.time());
    }

    void cancel() override { m_file.reset(); }

private:
    std::optional<TextInput> m_file;
};

} // namespace

void addFileBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Files and programs")};
    const Parameter source =
        input("file", Type::Path, Tr::tr("File"), Tr::tr("A text file in UTF-8, or with a byte order mark."));
    const Parameter target =
        input("file", Type::Path, Tr::tr("File"), Tr::tr("It is created if need be, but its folder is not."));
    const Parameter anyFile = input("file", Type::Path, Tr::tr("File"), Tr::tr("Its path."));
    section.add({{.name = "file.read",
                  .title = Tr::tr("Read a file"),
                  .help = Tr::tr("Writes the whole content of a file as one text."),
                  .parameters = {source}},
                 {{"out", Tr::tr("The text."), Type::Text}}},
                makerOf(readWholeFile));
    section.add({{.name = "file.read-lines",
                  .title = Tr::tr("Read lines"),
                  .help = Tr::tr("Writes the lines of a file of any length, one after the other."),
                  .parameters = {source}},
                 {{"out", Tr::tr("Each line, without its line break."), Type::Text}}},
                makerOf<ReadLines>());
    section.add(
        {{.name = "file.append",
          .title = Tr::tr("Append a line"),
          .help = Tr::tr("Adds each value to the end of a file as one line, at once."),
          .parameters = {target,
                         mainInput(Type::Any, Tr::tr("A value of any kind. A line break in it is written as \\n."))}},
         {},
         Effect::WritesFile},
        makerOf(appendLine));
    section.add(
        {{.name = "file.write",
          .title = Tr::tr("Write a file"),
          .help = Tr::tr("Replaces the content of a file, whole or not at all."),
          .parameters = {target, mainInput(Type::Any, Tr::tr("A text to write as it is, or an array of lines."))}},
         {},
         Effect::WritesFile},
        makerOf(writeWholeFile));
    section.add({{.name = "file.exists",
                  .title = Tr::tr("File exists"),
                  .help = Tr::tr("Writes whether there is a file or folder at a path."),
                  .parameters = {anyFile}},
                 {{"out", Tr::tr("True or false."), Type::Boolean}}},
                makerOf([](Firing &firing) { firing.write(0, QFileInfo::exists(firing.input(0).text())); }));
    section.add({{.name = "file.remove",
                  .title = Tr::tr("Remove a file"),
                  .help = Tr::tr(
                      "Deletes a file if it is there, so that what an earlier run left cannot pass for a new result."),
                  .parameters = {anyFile}},
                 {},
                 Effect::WritesFile},
                makerOf(removeFile));
}

} // namespace pinwatch::blocks
