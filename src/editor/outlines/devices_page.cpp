#include "editor/outlines/devices_page.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/setting_summary.h"
#include "editor/outlines/device_terminal.h"
#include "editor/outlines/outline_view.h"
#include "editor/widgets/labels.h"
#include "suite/linked.h"
#include "suite/queries.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QPushButton>

namespace pinwatch {
namespace {

/// Puts the button below the view's hint.
void offerWhileEmpty(OutlineView &view, QPushButton &button)
{
    view.findChild<QLabel *>("emptyHint")->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    auto *column = static_cast<QBoxLayout *>(view.viewport()->layout());
    column->setStretch(0, 1);
    column->addWidget(&button, 1, Qt::AlignHCenter | Qt::AlignTop);
    QObject::connect(&view, &OutlineView::updated, &button, [&] { button.setVisible(view.model()->rowCount() == 0); });
}

/// It is at the end of the selected device's form, where a small window hides it.
void presentTerminal(const QWidget &window)
{
    for (DeviceTerminal *terminal : window.findChildren<DeviceTerminal *>()) {
        if (terminal->isVisible() && terminal->window() == &window)
            terminal->present();
    }
}

} // namespace

DevicesPage::DevicesPage(Document &document, const RunSession &session)
    : OutlinePage(document, session),
      m_view(
          new OutlineView(document, Tr::tr("Devices"), {Tr::tr("Name"), Tr::tr("Connection"), Tr::tr("Description")}))
{
    setWindowTitle(Tr::tr("Devices"));
    m_view->setObjectName("devices");
    m_view->setHint(Tr::tr("Describe each instrument or bus once. Steps then choose it by its name."));
    QMenu *types = addMenuCommand(*m_view, Tr::tr("&Add Device"));
    for (const DeviceDescription *type : document.catalog().all<DeviceDescription>())
        types->addAction(menuText(type->title), this, [=, this] { add(*type); })->setToolTip(plainToolTip(type->help));
    auto *first = new QPushButton(Tr::tr("Add a Device"));
    first->setAutoDefault(false);
    first->setMenu(types);
    offerWhileEmpty(*m_view, *first);
    m_view->addRenaming(PartKind::Device);
    m_view->addCommand({"delete", Tr::tr("&Delete"), Qt::Key_Delete, [this] { remove(); },
                        [this] { return !m_view->selectedPaths().isEmpty(); }});
    const auto isOwnDevice = [this, &document] {
        return !m_view->selectedPath().isEmpty() && named(document.suite().devices, m_view->selectedPath().name());
    };
    m_view->addCommand({"terminal", Tr::tr("&Try a Command"), {}, [this] { presentTerminal(*window()); }, isOwnDevice});
    addButtons(*m_view, {"add", "terminal"}, Qt::ToolButtonTextBesideIcon);
    addButtons(*m_view, {"delete"}, Qt::ToolButtonIconOnly);
    assemble(*m_view, {m_view});
}

void DevicesPage::add(const DeviceDescription &type)
{
    const QString name = unusedDeviceName(type.name, document().suite());
    document().edit(Tr::tr("Add Device"), [&](Suite &suite) { suite.devices.append({name, type.name}); });
    document().select({listPath(PartKind::Device) / name});
    Q_EMIT formRequested();
}

void DevicesPage::remove()
{
    const SuitePaths paths = m_view->selectedPaths();
    document().edit(Tr::tr("Delete"), [&](Suite &suite) {
        suite.devices.removeIf(
            [&](const Device &device) { return paths.contains(listPath(PartKind::Device) / device.name); });
    });
    document().select({});
}

void DevicesPage::refresh()
{
    QList<OutlineRow> rows;
    const Suite &suite = document().suite();
    const Suite whole = assembled(suite);
    for (const Device &device : whole.devices) {
        const QString file = QFileInfo(fileOfDevice(whole, device.name)).fileName();
        const auto *type = document().catalog().find<DeviceDescription>(device.type);
        rows.append(
            {listPath(PartKind::Device) / device.name, "device", device.name,
             joinedSummary({type ? type->title : device.type,
                            settingsSummary(device.settings, type ? type->parameters : Parameters(), {"description"})}),
             file.isEmpty() ? settingSummary(device.settings["description"]) : fill(Tr::tr("From %1"), file),
             !named(suite.devices, device.name)});
    }
    m_view->setRows(rows);
}

} // namespace pinwatch
