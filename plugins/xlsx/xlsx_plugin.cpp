#include "core/tr.h"
#include "recordings/by_content.h"
#include "recordings/text/options.h"
#include "recordings/workbook/workbook.h"
#include "runner/plugin.h"
#include "xlsx/xlsx_reader.h"

namespace pinwatch::xlsx {

class XlsxPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PINWATCH_PLUGIN_IID)
    Q_INTERFACES(pinwatch::Plugin)

public:
    void addTo(Catalog &catalog) const override
    {
        ReaderDescription reader;
        reader.name = "xlsx";
        reader.title = Tr::tr("Excel workbook");
        reader.help = Tr::tr("One sheet of a workbook. Its table is found as in delimited text.");
        reader.extensions = {"xlsx", "xlsm"};
        reader.parameters = {{.name = "sheet",
                              .type = Type::Ordered,
                              .title = Tr::tr("Sheet"),
                              .help = Tr::tr("The sheet of a workbook: its name, or its number from 1. Otherwise it is "
                                             "the one with the most rows.")}};
        reader.parameters += delimited::Options::parameters();
        catalog.add(std::move(reader), ReaderMaker(ByContent{workbook::looksLikeWorkbook, openXlsx}));
    }
};

} // namespace pinwatch::xlsx

#include "xlsx_plugin.moc"
