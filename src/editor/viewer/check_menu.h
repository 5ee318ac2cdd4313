#pragma once

#include <QMenu>

namespace pinwatch {

class Document;
class ReadingsTable;
class RunSession;
struct CheckOffer;
struct ShownCurve;

/// Offers probes for the table's current signal, between the cursors if both are set. If several files have it, the
/// limits come from the reference, or else the user chooses the file.
class CheckMenu : public QMenu {
    Q_OBJECT
public:
    CheckMenu(Document &document, RunSession &run, const ReadingsTable &table, QWidget *parent);

Q_SIGNALS:
    void added(const QString &probe);

private:
    void refill();
    void addOffers(QMenu &menu, const ShownCurve &curve);
    void check(const ShownCurve &curve, const CheckOffer &offer);

    Document &m_document;
    RunSession &m_run;
    const ReadingsTable &m_table;
    bool m_isWaiting = false;
};

} // namespace pinwatch
