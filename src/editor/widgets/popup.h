#pragma once

#include <QFrame>

class QLineEdit;

namespace pinwatch {

/// A line to type in with one widget below it, which goes away like a menu.
class Popup : public QFrame {
public:
    Popup(QWidget *parent, const QString &purpose, QWidget *below);

    QLineEdit &line() const { return *m_line; }
    /// As near to `corner` as the screen allows.
    void showAt(QPoint corner);

private:
    QLineEdit *m_line;
};

} // namespace pinwatch
