#pragma once

#include <QMenu>

namespace pinwatch {

class Document;
class ReadingsTable;
class RunSession;
struct CheckOffer;
struct ShownCurve;

/// Offers probes for the table's current curve, between the cursors if both are set.
class CheckMenu : public QMenu {
    Q_OBJECT
public:
    CheckMenu(Document &document, RunSession &run, const ReadingsTable &table, QWidget *parent);

Q_SIGNALS:
    void added(const QString &probe);

private:
    void refill();
    void addRemark(const QString &text);
    void check(const ShownCurve &curve, const CheckOffer &offer);

    Document &m_document;
    RunSession &m_run;
    const ReadingsTable &m_table;
    bool m_isWaiting = false;
};

} // namespace pinwatch
