#pragma once

#include "core/value.h"
#include "editor/forms/pasted_cells.h"
#include "suite/path.h"

#include <QWidget>

#include <functional>

class QTableWidget;

namespace pinwatch {

class Document;
class ProblemLabel;

/// The rows of an `each` as a table with a column for each variable. It is hidden for an item that has none.
class RowsTable : public QWidget {
    Q_OBJECT
public:
    explicit RowsTable(Document &document);

    void showItem(const SuitePath &path);

private:
    using Rows = QList<Dictionary>;

    void addCommands();
    void edit(const QString &text, const std::function<void(Rows &)> &change, const QString &mergeKey = {});
    void setCell(Rows &rows, int row, int column, const QString &text);
    void addRow();
    void removeRows();
    void moveRow(int distance);
    /// Adds a column if `name` is empty.
    void nameColumn(const QString &name);
    /// Answers why it cannot be done.
    QString renameColumn(const QString &name, const QString &newName);
    void removeColumn();
    void clearCells();
    void copy() const;
    /// The variable for each pasted column. If the first row has headings, it is taken off.
    QStringList takePastedColumns(CellRows &pasted) const;
    /// Throws for a number that has two readings.
    void paste();

    Document &m_document;
    SuitePath m_path;
    /// `id` and the rows' variables.
    QStringList m_columns;
    /// The file cannot have a column without values, so one that was just added or emptied is known only here.
    QStringList m_blankColumns;
    QTableWidget *m_table;
    ProblemLabel *m_refusal;
    QAction *m_hint = nullptr;
};

} // namespace pinwatch
