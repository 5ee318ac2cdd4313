#pragma once

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace pinwatch {

class Document;

/// The blocks by category, and the suite's diagrams, to search and to drag onto the canvas.
class BlockPalette : public QWidget {
    Q_OBJECT
public:
    explicit BlockPalette(Document &document, QWidget *parent = nullptr);

Q_SIGNALS:
    /// A block was double-clicked, or chosen with Enter. The key is a BlockChoice's.
    void chosen(const QString &key);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refill();
    QTreeWidgetItem *sectionFor(const QString &category);
    void chooseCurrent();

    Document &m_document;
    QLineEdit *m_search;
    QTreeWidget *m_tree;
    QStringList m_diagrams;
};

} // namespace pinwatch
