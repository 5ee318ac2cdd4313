#pragma once

#include <QLabel>

namespace pinwatch {

/// Plain text in the largest type at which all of it fits. It takes the room that it is given and asks for none, so no
/// text can push anything off the screen.
class FittedLabel : public QLabel {
public:
    /// `tallest` limits the type, as a share of the window's height.
    FittedLabel(const char *name, double tallest, Qt::Alignment alignment = Qt::AlignLeft, bool isBold = false);

    void setInk(const QColor &color);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    double m_tallest;
    bool m_isBold;
    QColor m_ink;
};

} // namespace pinwatch
