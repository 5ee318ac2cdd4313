#pragma once

#include <QTableView>

namespace pinwatch {

class CheckTableModel;

/// Shows all the checks at once, without scrolling sideways. Where room is short, signs go above their values. Where
/// that is not enough, columns shrink to their signs: first those that passed.
class CheckTableView : public QTableView {
    Q_OBJECT
public:
    explicit CheckTableView(CheckTableModel &model, QWidget *parent = nullptr);

Q_SIGNALS:
    /// The columns and rows have got their sizes.
    void fitted();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Fit {
        QList<int> widths;
        bool isStacked = false; ///< Each sign stands above its value
    };

    int widthOf(const QString &text) const;
    int roomForColumns() const;
    int levelWidth(int column) const;
    Fit levelFit() const;
    QList<int> crowdedWidths() const;
    void fitColumns();

    CheckTableModel &m_model;
};

} // namespace pinwatch
