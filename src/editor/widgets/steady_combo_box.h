#pragma once

#include <QComboBox>

namespace pinwatch {

/// A choice that changes only in its open list. In a plain box, one turn of the wheel, an arrow key or a letter that
/// was meant for something else would switch a check off. Here those keys open the list.
class SteadyComboBox : public QComboBox {
public:
    SteadyComboBox();

protected:
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace pinwatch
