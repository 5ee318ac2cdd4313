#include "core/json.h"

#include "blocks/families.h"

namespace pinwatch::blocks {

void addJsonBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Arrays and dictionaries")};
    section.add({{.name = "json.parse",
                  .title = Tr::tr("Read JSON"),
                  .help = Tr::tr("Turns JSON text into a value. Whole numbers keep every digit, and "
                                 "keys their order. A repeated key is an error."),
                  .parameters = {mainInput(Type::Text, Tr::tr("One JSON value."))}},
                 {{"out", Tr::tr("The value.")}}},
                hostAction([](BlockHost &host, const Settings &, Firing &firing) {
                    firing.write(0, fromJson(firing.input(0).text().toUtf8(), host.checkpoint()));
                }));
    section.add(
        {{.name = "json.format",
          .title = Tr::tr("Write JSON"),
          .help = Tr::tr("Turns a value into JSON text. NaN and the infinities, which JSON lacks, become texts."),
          .parameters = {mainInput(Type::Any, Tr::tr("A value of any kind.")),
                         choice("layout", Tr::tr("Layout"), Tr::tr("For a log, or for people."),
                                {"one-line", "indented"})}},
         {{"out", Tr::tr("The text."), Type::Text}}},
        hostAction([](BlockHost &, const Settings &settings, Firing &firing) {
            const JsonLayout layout =
                settings["layout"].text() == "indented" ? JsonLayout::Indented : JsonLayout::OneLine;
            firing.write(0, QString::fromUtf8(toJson(firing.input(0), layout)));
        }));
}

} // namespace pinwatch::blocks
