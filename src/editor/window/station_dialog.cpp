#include "editor/window/station_dialog.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/outlines/devices_page.h"
#include "editor/outlines/part_form.h"
#include "editor/outlines/variables_page.h"
#include "editor/panels/properties_panel.h"
#include "editor/session/run_session.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/window/suite_files.h"
#include "suite/references.h"
#include "suite/station.h"
#include "suite/suite_file.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace pinwatch {
namespace {

QByteArray stationTextAt(const QString &path)
{
    return QFileInfo::exists(path) ? readLinkedFile(path) : QByteArray();
}

/// The pages and forms of a suite, on a document that has only devices and variables.
class StationDialog : public QDialog {
public:
    /// `offered` is what the suite has, with its paths as the station would spell them.
    StationDialog(QWidget &window, const Catalog &catalog, const QString &path, QByteArray text, const Suite &content,
                  Suite offered)
        : QDialog(&window), m_station(catalog), m_session(m_station), m_text(std::move(text)),
          m_offered(std::move(offered)), m_parts(new QSplitter), m_pages(new QTabWidget)
    {
        setObjectName("stationDialog");
        setWindowTitle(fill(Tr::tr("Station %1"), QFileInfo(path).fileName()));
        setAttribute(Qt::WA_DeleteOnClose);
        m_station.reset(content, path);
        addPages();
        auto *column = new QVBoxLayout(this);
        column->addWidget(
            quietLabel(Tr::tr("On this machine, these devices and variables replace those of the same name "
                              "in every suite.")));
        column->addWidget(m_parts, 1);
        column->addWidget(makeButtons());
        QAction *undo = m_station.undoStack()->createUndoAction(this);
        undo->setShortcuts(QKeySequence::Undo);
        addAction(undo);
        resize(fontMetrics().averageCharWidth() * 135, fontMetrics().height() * 34);
        m_parts->setSizes({width() * 3 / 5, width() * 2 / 5});
    }

    // The pages refer to the document and the session.
    ~StationDialog() override { delete m_parts; }
    Q_DISABLE_COPY_MOVE(StationDialog)

    void accept() override
    {
        if (QWidget *focused = focusWidget())
            focused->clearFocus();
        try {
            if (stationTextAt(m_station.path()) != m_text && !agreesToOverwrite(this, fileName()))
                return;
            const QString backup = saveSuite(m_station.suite(), m_station.path(), m_station.catalog(), m_text);
            if (!backup.isEmpty())
                showFailure(parentWidget(), Tr::tr("A comment lost its place in the file."),
                            fill(Tr::tr("The earlier text is kept as %1."), backup));
            QDialog::accept();
        } catch (const Error &error) {
            showFailure(this, Tr::tr("The station was not saved."), error.message());
        }
    }

    void reject() override
    {
        const int answer =
            m_station.undoStack()->isClean()
                ? QMessageBox::Discard
                : askUser(this, fill(Tr::tr("Save the changes to %1?"), fileName()),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
        if (answer == QMessageBox::Save)
            accept();
        else if (answer == QMessageBox::Discard)
            QDialog::reject();
    }

private:
    QString fileName() const { return QFileInfo(m_station.path()).fileName(); }

    void addPages()
    {
        auto *forms = new PropertiesPanel(m_station);
        forms->addPageMaker([this](const SuitePath &path) {
            PropertyPage *form = path.kind() == PartKind::Device ? makeDeviceForm(m_station, m_session, path)
                                                                 : makeVariableForm(m_station, path);
            return form ? form
                        : makeHintForm(m_station, Tr::tr("Station"),
                                       Tr::tr("Select a device or a variable to set it up."));
        });
        const auto add = [&](OutlinePage *page, const QString &iconName, const QString &title) {
            m_pages->addTab(page, icon(iconName), title);
            connect(page, &OutlinePage::formRequested, forms, &PropertiesPanel::focusFirstField);
        };
        add(new DevicesPage(m_station, m_session), "device", Tr::tr("Devices"));
        add(new VariablesPage(m_station, m_session), "variable", Tr::tr("Variables"));
        forms->setPathInFront(listPath(PartKind::Device));
        m_parts->addWidget(m_pages);
        m_parts->addWidget(forms);
    }

    QWidget *makeButtons()
    {
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        QPushButton *take = buttons->addButton(Tr::tr("Take from the Suite"), QDialogButtonBox::ResetRole);
        auto *menu = new QMenu(take);
        take->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerParts(*menu); });
        for (QAbstractButton *button : buttons->buttons())
            static_cast<QPushButton *>(button)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::accepted, this, &StationDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &StationDialog::reject);
        return buttons;
    }

    void offerParts(QMenu &menu)
    {
        menu.clear();
        const auto offer = [&](PartKind kind, const QString &name, const std::function<void(Suite &)> &add) {
            menu.addAction(icon(kind == PartKind::Device ? "device" : "variable"), menuText(name), this, [=, this] {
                m_station.edit(Tr::tr("Take from the Suite"), add);
                m_pages->setCurrentIndex(kind == PartKind::Device ? 0 : 1);
                m_station.select({listPath(kind) / name});
            });
        };
        for (const Device &device : std::as_const(m_offered.devices)) {
            if (!named(m_station.suite().devices, device.name))
                offer(PartKind::Device, device.name, [device](Suite &suite) { suite.devices.append(device); });
        }
        for (const Settings::Entry &variable : m_offered.variables) {
            if (!m_station.suite().variables.contains(variable.name))
                offer(PartKind::Variable, variable.name,
                      [variable](Suite &suite) { suite.variables.append(variable.name, variable.value); });
        }
        if (menu.isEmpty())
            menu.addAction(Tr::tr("The suite has nothing more"))->setEnabled(false);
    }

    Document m_station;
    RunSession m_session;
    const QByteArray m_text; ///< Of the file when it was opened
    const Suite m_offered;
    QSplitter *m_parts;
    QTabWidget *m_pages;
};

} // namespace

void editStation(QWidget &window, const Document &document, const QString &path, const std::function<void()> &saved)
{
    Suite offered = assembled(document.suite());
    rebasePaths(offered, document.catalog(), document.path(), path);
    try {
        const QByteArray text = stationTextAt(path);
        LoadedStation loaded = parseStation(text, path, document.catalog());
        if (hasErrors(loaded.diagnostics))
            throw Error(loaded.diagnostics.first().toString());
        // Written back as a number, the variant 01 would become 1.
        for (const auto &[name, typed] : loaded.variablesAsTyped) {
            const bool isPadded = typed.text().size() > 1 && typed.text()[0] == '0' && typed.text()[1].isDigit();
            if (offered.variables[name].isText() || (isPadded && !offered.variables.contains(name)))
                loaded.content.variables.set(name, typed);
        }
        if (!QFileInfo::exists(path))
            loaded.content.devices = offered.devices;
        auto *dialog = new StationDialog(window, document.catalog(), path, text, loaded.content, offered);
        QObject::connect(dialog, &QDialog::accepted, &window, saved);
        dialog->open();
    } catch (const Error &error) {
        showFailure(&window, fill(Tr::tr("%1 cannot be opened."), QFileInfo(path).fileName()), error.message());
    }
}

} // namespace pinwatch
