#pragma once

#include <QLabel>

namespace pinwatch {

/// A picture from a file, as large as there is room. If it cannot be read, the cause stands in its place.
class PictureView : public QLabel {
public:
    explicit PictureView(QWidget *parent = nullptr);

    /// Without a file it is hidden.
    void setFile(const QString &path);
    const QImage &image() const { return m_image; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_image;
};

} // namespace pinwatch
