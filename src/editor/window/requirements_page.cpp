#include "editor/window/requirements_page.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/settings_form.h"
#include "editor/outlines/part_form.h"
#include "editor/panels/properties_panel.h"
#include "editor/panels/requirements_table.h"
#include "editor/panels/suite_panel.h"
#include "editor/session/run_session.h"
#include "editor/theme/icons.h"
#include "editor/widgets/panel_layout.h"
#include "editor/window/main_window.h"
#include "editor/window/page_tabs.h"
#include "editor/window/run_workspace.h"
#include "presentation/requirement_texts.h"
#include "suite/requirements.h"

#include <QBoxLayout>

namespace pinwatch {
namespace {

class RequirementsPage : public QWidget {
public:
    RequirementsPage(Document &document, const RunSession &session)
        : m_document(document), m_session(session), m_table(new RequirementsTable),
          m_form(new SettingsForm(document, [this](const SettingEdit &edit) {
              m_document.edit(
                  edit.text, [&](Suite &suite) { edit.applyTo(suite.requirements); }, edit.mergeKey);
          }))
    {
        m_form->setContentsMargins(8, 6, 4, 6);
        stackInPanel(*this, {m_form, m_table});
        static_cast<QBoxLayout *>(layout())->setStretchFactor(m_table, 1);
        setFocusProxy(m_table);
        connect(m_table, &RequirementsTable::checkChosen, this,
                [this](int, const SuitePath &path) { m_document.select({path}); });
        connect(&document, &Document::changed, this, &RequirementsPage::refresh);
        connect(&document, &Document::requirementListChanged, this, &RequirementsPage::refresh);
        connect(&session, &RunSession::finished, this, &RequirementsPage::refresh);
        connect(&session, &RunSession::cleared, this, &RequirementsPage::refresh);
    }

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    void refresh()
    {
        if (!isVisible())
            return;
        const Settings &settings = m_document.suite().requirements;
        m_form->setContent(
            {withUnknownKeys(requirementListKeys(), settings), settings, SuitePath() / requirementListKey});
        const QList<Requirement> &requirements = m_document.requirements().all;
        const RunResult *run = m_session.result();
        if (run && run->info.requirements == requirements && !m_session.edits().touchAnything())
            m_table->showResults(requirementResults(*run), partialRunText(run->info));
        else
            m_table->showPlanned(requirements, run ? Tr::tr("There were edits since the last run.") : QString());
    }

    Document &m_document;
    const RunSession &m_session;
    RequirementsTable *m_table;
    SettingsForm *m_form;
};

} // namespace

void addRequirementsPage(MainWindow &window)
{
    const SuitePath page = SuitePath() / requirementListKey;
    window.suitePanel().addSection(page, icon("requirements"), Tr::tr("Requirements"));
    window.properties().addPageMaker([&window, page](const SuitePath &path) {
        const QString hint = Tr::tr("Select a check to see its form. Its field Requirement names what it verifies.");
        return path.isWithin(page) ? makeHintForm(window.document(), Tr::tr("Requirements"), hint) : nullptr;
    });
    QObject::connect(&window.document(), &Document::revealRequested, &window, [&window, page](const SuitePath &path) {
        if (path.isWithin(page))
            window.tabs().showPage(page, icon("requirements"), Tr::tr("Requirements"),
                                   [&] { return new RequirementsPage(window.document(), window.run().session()); });
    });
}

} // namespace pinwatch
