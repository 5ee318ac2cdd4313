#pragma once

#include <QStyledItemDelegate>

#include <functional>

namespace pinwatch {

/// Reports every key in a table's cell, as the fields of a form do, so that what Run and Save use is what is on screen.
class CellTyping : public QStyledItemDelegate {
public:
    using Report = std::function<void(const QModelIndex &, const QString &text, const QString &mergeKey)>;

    CellTyping(QObject *parent, Report report) : QStyledItemDelegate(parent), m_report(std::move(report)) {}

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &cell) const override;
    void setModelData(QWidget *, QAbstractItemModel *, const QModelIndex &) const override {}

private:
    Report m_report;
};

} // namespace pinwatch
