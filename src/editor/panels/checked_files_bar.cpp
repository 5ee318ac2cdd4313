#include "editor/panels/checked_files_bar.h"

#include "core/tr.h"
#include "editor/session/run_session.h"
#include "editor/theme/theme.h"
#include "editor/widgets/labels.h"

#include <QAction>
#include <QDir>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace pinwatch {

QString folderAround(const QStringList &files)
{
    QString folder = files.first().section('/', 0, -2);
    for (const QString &file : files) {
        while (!folder.isEmpty() && !file.startsWith(folder + '/'))
            folder = folder.section('/', 0, -2);
    }
    return folder.isEmpty() ? QDir::rootPath() : folder;
}

CheckedFilesBar::CheckedFilesBar(const RunSession &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_heading(headingLabel({}, 1.15)), m_button(new QPushButton)
{
    m_heading->setObjectName("checkedFiles");
    m_heading->setMinimumWidth(1);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 6, 4);
    row->addWidget(m_heading, 1);
    row->addWidget(m_button);
    m_button->hide();
    hide();
}

void CheckedFilesBar::setOtherFilesCommand(QAction *command)
{
    m_offersOthers = true;
    m_button->setText(command->iconText());
    m_button->setIcon(command->icon());
    m_button->setToolTip(command->toolTip());
    m_button->setDefault(true);
    m_button->show();
    connect(m_button, &QPushButton::clicked, command, &QAction::trigger);
    connect(command, &QAction::enabledChanged, m_button, &QWidget::setEnabled);
    showFiles({});
}

void CheckedFilesBar::showFiles(const QStringList &files)
{
    const auto placeText = [this](const QString &path) {
        const QString &suite = m_session.options().suitePath;
        const QString start = QFileInfo(suite).path() + '/';
        const QString brief = !suite.isEmpty() && path.startsWith(start) ? path.mid(start.size()) : path;
        return fontMetrics().elidedText(QDir::toNativeSeparators(brief), Qt::ElideLeft,
                                        60 * fontMetrics().averageCharWidth());
    };
    m_warns = m_offersOthers && files.size() == 1 && m_session.options().each.isEmpty() && !m_session.isActive();
    if (files.isEmpty() && !m_session.isActive())
        m_heading->setText(Tr::tr("No run in this window yet. Any earlier ones are under History, at the top right."));
    else if (files.isEmpty())
        m_heading->setText(Tr::tr("No recording has been checked."));
    else if (m_warns)
        m_heading->setText(fill(Tr::tr("Only the suite's own file was checked: %1"), placeText(files.first())));
    else if (files.size() == 1)
        m_heading->setText(fill(Tr::tr("Checked %1"), placeText(files.first())));
    else
        m_heading->setText(fill(Tr::tr("Checked %1 files in %2"), files.size(), placeText(folderAround(files))));
    // A run on a bench reads no file, and needs no word about files.
    setVisible(!files.isEmpty() || (m_offersOthers && (m_session.cases().isEmpty() || m_session.isActive())));
    update();
}

void CheckedFilesBar::paintEvent(QPaintEvent *)
{
    const QColor tint = m_warns ? QColor(255, 196, 40) : palette().highlight().color();
    QPainter(this).fillRect(rect(), blended(palette().base().color(), tint, m_warns ? 0.35 : 0.12));
}

} // namespace pinwatch
