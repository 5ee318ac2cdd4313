#pragma once

#include <QLabel>
#include <QSet>

namespace pinwatch {

class RunSession;

/// One line that names the recordings which the results on view are of.
class RunSources : public QLabel {
    Q_OBJECT
public:
    explicit RunSources(const RunSession &session, QWidget *parent = nullptr);

Q_SIGNALS:
    /// Also when the run ends.
    void filesChanged(const QStringList &files);

private:
    void refresh();

    QStringList m_files;
    QSet<QString> m_known;
};

} // namespace pinwatch
