// Cells that were copied in a spreadsheet.

#pragma once

#include <QLocale>
#include <QStringList>

namespace pinwatch {

using CellRows = QList<QStringList>;

/// Tabs part the cells, and line breaks the rows. The cells are trimmed.
CellRows cellRowsIn(QString text);

/// Whether it begins as a number does.
bool startsLikeNumber(const QString &cell);

/// A spreadsheet copies numbers as it shows them, so 1,250 and 1.250 may each be a fraction or over a thousand. The
/// other cells tell which, or nothing is guessed.
class PastedNumbers {
public:
    explicit PastedNumbers(const CellRows &rows, const QLocale &locale = QLocale::system());

    /// A number, with or without a unit, as a form takes it. Other cells stay. Throws if it has two readings.
    QString withPoint(const QString &cell) const;

private:
    bool m_showsComma = false;
    bool m_showsPoint = false;
    bool m_isCommaUsual;
};

} // namespace pinwatch
