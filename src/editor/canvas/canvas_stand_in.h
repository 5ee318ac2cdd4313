#pragma once

#include <QMenu>

namespace pinwatch {

/// Another view of a diagram, which takes some of the canvas's commands while it is in front. See CanvasActions for
/// ids.
class CanvasStandIn : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    /// The widget in which the commands' keys work.
    virtual QWidget &keyTarget() = 0;
    virtual bool canPerform(const QString &id) const = 0;
    virtual void perform(const QString &id) = 0;
    virtual bool isSelectionSkipped() const = 0;

Q_SIGNALS:
    void abilitiesChanged();
    void menuNeedsCommands(QMenu *menu);
};

} // namespace pinwatch
