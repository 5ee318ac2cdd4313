#pragma once

#include <QWidget>

class QMenu;
class QToolBar;

namespace pinwatch {

class Document;
class OutlineView;
class RunSession;

/// A page in the middle of the window: a tool bar over trees that mirror the document and the latest run.
class OutlinePage : public QWidget {
    Q_OBJECT
public:
    OutlinePage(Document &document, const RunSession &session);

    /// The commands of its main tree, for a menu.
    QList<QAction *> commands() const;

Q_SIGNALS:
    /// The user wants to type in the form of what is selected.
    void formRequested();

protected:
    virtual void refresh() = 0;
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

    Document &document() const { return m_document; }
    const RunSession &session() const { return m_session; }
    QToolBar &toolBar() const { return *m_toolBar; }
    /// Lays out the tool bar and the parts. `view` is the main tree, and one of them or within one.
    void assemble(OutlineView &view, const QList<QWidget *> &parts);
    /// Buttons for the view's commands of these ids, with their text or with an icon only.
    void addButtons(const OutlineView &view, const QStringList &ids, Qt::ToolButtonStyle style);
    /// Adds a command to the view that opens the menu which it answers.
    QMenu *addMenuCommand(OutlineView &view, const QString &text);

private:
    void refreshIfShown();

    Document &m_document;
    const RunSession &m_session;
    QToolBar *m_toolBar;
};

} // namespace pinwatch
