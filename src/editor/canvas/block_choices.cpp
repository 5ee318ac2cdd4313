#include "editor/canvas/block_choices.h"

#include "core/tr.h"
#include "editor/canvas/canvas_style.h"
#include "editor/document/document.h"
#include "editor/theme/icons.h"
#include "suite/keys.h"
#include "suite/libraries.h"
#include "suite/queries.h"

#include <QMimeData>
#include <QPainter>

namespace pinwatch {
namespace {

const QString blockFormat = QStringLiteral("application/x-pinwatch-block");

QIcon swatch(const QColor &color)
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color.lighter(115));
    painter.drawRoundedRect(QRect(10, 12, 44, 40), 10, 10);
    painter.end();
    return pixmap;
}

/// Its name, and the words that people search for and that neither its title nor its help has.
QString keywordsOf(const BlockDescription &block, const Catalog &catalog)
{
    const QHash<QString, QString> synonyms{
        {"signal.moving-average", Tr::tr("filter smooth mean")},
        {"signal.low-pass", Tr::tr("filter smooth lowpass")},
        {"signal.high-pass", Tr::tr("filter highpass")},
        {"signal.generator", Tr::tr("sine square ramp")},
        {"flow.delay", Tr::tr("wait sleep pause")},
        {"scpi.write", Tr::tr("set send switch power")},
        {"scpi.query", Tr::tr("measure read")},
        {"console.expect", Tr::tr("login log in boot prompt uart terminal ssh")},
        {"console.send", Tr::tr("login log in user password secret uart terminal ssh")},
        {"console.command", Tr::tr("login shell uart terminal ssh")},
        {"flow.for-each", Tr::tr("loop")},
        {"logic.choose", Tr::tr("if")},
        {"process.run", Tr::tr("command shell execute")}};
    QStringList words{block.name, synonyms[block.name]};
    if (block.name == readingBlock) {
        words << "csv";
        for (const ReaderDescription *reader : catalog.all<ReaderDescription>())
            words << reader->name << reader->extensions;
    }
    return words.join(' ');
}

} // namespace

QList<BlockChoice> blockChoices(const Document &document, const QString &diagram)
{
    QList<BlockChoice> choices;
    QHash<QString, QIcon> swatches;
    for (const BlockDescription *block : document.catalog().all<BlockDescription>()) {
        if (block->name == diagramBlock)
            continue;
        if (!swatches.contains(block->category))
            swatches.insert(block->category, swatch(categoryColor(block->category, document.catalog())));
        choices.append({block->name, block->title, block->category, block->help, swatches[block->category],
                        Step{.name = block->name.section('.', -1), .block = block->name},
                        keywordsOf(*block, document.catalog())});
    }
    const Library *within = libraryOfDiagram(document.suite(), diagram);
    for (const Diagram &each : document.suite().diagrams) {
        if (within && !each.name.startsWith(within->name + '.'))
            continue;
        const QString category = each.library.isEmpty() ? Tr::tr("Diagrams") : fill(Tr::tr("Library %1"), each.library);
        const QList<const Diagram *> reached = diagramsReachedFrom({each.name}, document.suite());
        if (std::ranges::find(reached, diagram, &Diagram::name) == reached.end()) {
            choices.append({"diagram:" + each.name, each.name, category, each.description, icon("diagram"),
                            Step{.name = bareName(each.name), .block = diagramBlock, .with = {{"name", each.name}}}});
        }
    }
    return choices;
}

QMimeData *blockMimeData(const QString &key)
{
    auto *data = new QMimeData;
    data->setData(blockFormat, key.toUtf8());
    return data;
}

QString blockKeyOf(const QMimeData &data)
{
    return QString::fromUtf8(data.data(blockFormat));
}

} // namespace pinwatch
