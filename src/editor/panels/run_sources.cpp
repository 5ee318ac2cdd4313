#include "editor/panels/run_sources.h"

#include "core/tr.h"
#include "editor/session/run_session.h"
#include "editor/widgets/labels.h"
#include "results/checked_files.h"

#include <QDir>

namespace pinwatch {
namespace {

constexpr qsizetype filesNamed = 2;
constexpr qsizetype filesInTip = 30;

} // namespace

RunSources::RunSources(const RunSession &session, QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setMinimumWidth(1);
    // A long hint is cut off where this begins.
    setIndent(2 * fontMetrics().height());
    connect(&session, &RunSession::stateChanged, this, &RunSources::refresh);
    connect(&session, &RunSession::cleared, this, [this] {
        m_files.clear();
        m_known.clear();
        refresh();
    });
    connect(&session, &RunSession::casesChanged, this, [this, &session](const QList<int> &indices) {
        for (const int index : indices) {
            for (const QString &file : checkedFilesOf(*session.cases().constFind(index))) {
                if (!m_known.contains(file))
                    m_files.append(file);
                m_known.insert(file);
            }
        }
        refresh();
    });
}

void RunSources::refresh()
{
    // Runs are often filed under the same name in folders of their own.
    const auto nameOf = [](const QString &file) {
        return QDir::toNativeSeparators(shortened(QFileInfo(file).dir().dirName(), 24) + '/' +
                                        shortened(QFileInfo(file).fileName(), 40));
    };
    QStringList names;
    std::ranges::transform(m_files.mid(0, filesNamed), std::back_inserter(names), nameOf);
    const qsizetype more = m_files.size() - names.size();
    setText(names.isEmpty() ? QString()
            : more == 0     ? fill(Tr::tr("Results of %1"), names.join(", "))
                            : fill(Tr::tr("Results of %1 and %2 more"), names.join(", "), more));
    QStringList lines = m_files.mid(0, filesInTip);
    if (m_files.size() > filesInTip)
        lines.append(fill(Tr::tr("%1 more"), m_files.size() - filesInTip));
    setToolTip(plainToolTip(QDir::toNativeSeparators(lines.join('\n'))));
    Q_EMIT filesChanged(m_files);
}

} // namespace pinwatch
