#pragma once

#include "editor/viewer/plot_layout.h"

#include <QMenu>

namespace pinwatch {

class Document;
class ReadingsTable;
class RunSession;
struct CheckOffer;

/// Offers probes for the table's current signal, between the cursors if both are set. If several files have it, the
/// limits come from the reference, or else the user chooses the file.
class CheckMenu : public QMenu {
    Q_OBJECT
public:
    CheckMenu(Document &document, RunSession &run, const ReadingsTable &table, QWidget *parent);

    void check(const ShownCurve &curve, const CheckOffer &offer);

Q_SIGNALS:
    void added(const QString &name);
    /// A step was added whose code is yet to be written.
    void formWanted();
    void measuresWanted(const pinwatch::ShownCurve &curve, bool asSpectrum);

private:
    void refill();
    void addOffers(QMenu &menu, const ShownCurve &curve);
    void addOpenOffers(QMenu &menu, const ShownCurve &curve, bool isRange);
    void drawLines(const ShownCurve &curve);

    Document &m_document;
    RunSession &m_run;
    const ReadingsTable &m_table;
    bool m_isWaiting = false;
};

} // namespace pinwatch
