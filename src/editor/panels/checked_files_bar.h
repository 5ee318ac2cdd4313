#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace pinwatch {

class RunSession;

/// Says in large letters which files the results are of, and offers to check others.
class CheckedFilesBar : public QWidget {
    Q_OBJECT
public:
    explicit CheckedFilesBar(const RunSession &session, QWidget *parent = nullptr);

    void setOtherFilesCommand(QAction *command);
    void showFiles(const QStringList &files);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const RunSession &m_session;
    QLabel *m_heading;
    QPushButton *m_button;
    bool m_offersOthers = false;
    bool m_warns = false;
};

/// The innermost folder that holds all the files, of which there is at least one.
QString folderAround(const QStringList &files);

} // namespace pinwatch
