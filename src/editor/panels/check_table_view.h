#pragma once

#include <QTableView>

namespace pinwatch {

class CheckTableModel;

/// Shows all the checks at once, without scrolling sideways. Where there is no room for every value, columns shrink
/// to their verdicts' signs: first those that passed.
class CheckTableView : public QTableView {
    Q_OBJECT
public:
    explicit CheckTableView(CheckTableModel &model, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<int> columnWidths() const;
    void fitColumns();

    CheckTableModel &m_model;
};

} // namespace pinwatch
