#include "editor/widgets/picture_view.h"

#include "core/text.h"
#include "core/tr.h"

#include <QImageReader>
#include <QPainter>

namespace pinwatch {

PictureView::PictureView(QWidget *parent) : QLabel(parent)
{
    setObjectName("picture");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleName(Tr::tr("Image"));
}

void PictureView::setFile(const QString &path)
{
    QImageReader reader(path);
    reader.setAutoTransform(true);
    m_image = path.isEmpty() ? QImage() : reader.read();
    setText(m_image.isNull() ? fill(Tr::tr("The image %1 cannot be shown: %2"), path, reader.errorString())
                             : QString());
    setVisible(!path.isEmpty());
}

void PictureView::paintEvent(QPaintEvent *event)
{
    if (m_image.isNull())
        return QLabel::paintEvent(event);
    QRect place({}, m_image.size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, m_image);
}

} // namespace pinwatch
