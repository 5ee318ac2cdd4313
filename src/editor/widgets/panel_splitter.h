#pragma once

#include <QSplitter>

namespace pinwatch {

/// Parts beside or above each other, which keep the sizes that the user gave them from one start to the next.
class PanelSplitter : public QSplitter {
    Q_OBJECT
public:
    struct Part {
        QWidget *widget = nullptr;
        /// At first, in lines of text. The one part with 0 takes what the others leave.
        double lines = 0;
        double share = 0; ///< Of the whole, if that is more
    };

    /// `name` is its key in the settings.
    PanelSplitter(const QString &name, Qt::Orientation orientation, const QList<Part> &parts);

    /// What the main part does not need goes to the last, unless the user has set its size. With 0 it needs all.
    void setMainNeed(int pixels);
    void forgetSizes();
    /// Call it after showing or hiding a part.
    void arrange();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QString keyOf(int index) const;
    void rememberSizes();

    QList<Part> m_parts;
    int m_mainNeed = 0;
};

/// In lines of text: what is beside a view's subject. It leaves that 60% of a 1366 x 768 screen.
constexpr double sideColumnLines = 23;

} // namespace pinwatch
