#pragma once

#include "editor/viewer/plot_layout.h"

#include <QTreeWidget>

namespace pinwatch {

/// Every signal of the sources on view, each name once. Those that are plotted have a tick. Those of a bus log are
/// under their messages.
class SignalList : public QTreeWidget {
    Q_OBJECT
public:
    SignalList(SignalSession &session, PlotLayout &layout);

    QStringList names() const;
    /// Leaves those that have each word in their name or unit.
    void setQuery(const QString &query);
    /// As a click on the first one that the query leaves.
    void toggleFirst();

    /// The signals that are being dragged out of such a list.
    static QStringList namesIn(const QMimeData &data);
    QMimeData *mimeData(const QList<QTreeWidgetItem *> &items) const override;

protected:
    QStringList mimeTypes() const override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Entry {
        QString name;
        QString unit;
        bool isOfRun = false;
        QString message;
        QString nameInMessage;
        bool isSilent = false;
        bool operator==(const Entry &) const = default;
    };

    QList<Entry> entriesOnView() const;
    void refresh();
    void refill();
    QTreeWidgetItem *makeMessageItem(const Entry &entry) const;
    void actOn(QTreeWidgetItem &item);
    void toggle(const QStringList &names);
    QStringList selectedNames() const;

    SignalSession &m_session;
    PlotLayout &m_layout;
    QList<Entry> m_entries;
    QList<QTreeWidgetItem *> m_items; ///< Of each entry
    QString m_query;
};

} // namespace pinwatch
