#pragma once

#include <QTreeWidget>

namespace pinwatch {

class Document;

/// The suite's table of contents. Choosing an entry reveals its path, and whoever has a page for that shows it.
class SuitePanel : public QTreeWidget {
    Q_OBJECT
public:
    explicit SuitePanel(Document &document, QWidget *parent = nullptr);

    /// An entry beside the diagrams, for the top-level key `key` of the file.
    void addSection(const QString &key, const QIcon &icon, const QString &title);
    void markPathInFront(const QStringList &path);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void mirror();
    void rename(const QTreeWidgetItem &item);
    void remove(const QTreeWidgetItem &item);

    Document &m_document;
    QTreeWidgetItem *m_diagrams;
    QStringList m_pathInFront;
};

} // namespace pinwatch
