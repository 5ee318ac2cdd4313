#pragma once

#include "suite/path.h"

#include <QTreeWidget>

class QMenu;

namespace pinwatch {

class Document;

/// The suite's table of contents. Choosing an entry reveals its path, and whoever has a page for that shows it.
class SuitePanel : public QTreeWidget {
    Q_OBJECT
public:
    explicit SuitePanel(Document &document, QWidget *parent = nullptr);

    /// An entry beside the diagrams, for the top-level key `key` of the file.
    void addSection(const SuitePath &path, const QIcon &icon, const QString &title);
    void markPathInFront(const SuitePath &path);

Q_SIGNALS:
    /// For others to add to the menu of the entry at `path`.
    void menuOpening(QMenu *menu, const pinwatch::SuitePath &path);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void mirror();
    void mirrorDiagrams(QTreeWidgetItem &section, const QString &library);
    void rename(const QTreeWidgetItem &item);
    void remove(const QTreeWidgetItem &item);

    Document &m_document;
    QTreeWidgetItem *m_diagrams;
    QList<QTreeWidgetItem *> m_libraries;
    SuitePath m_pathInFront;
};

} // namespace pinwatch
