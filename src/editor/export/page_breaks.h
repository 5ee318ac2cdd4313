// QTextDocument can break pages itself, but it strands headings and cuts through rows. So a document is laid out as one
// endless page, and cut here.

#pragma once

#include <QList>

class QTextBlock;
class QTextDocument;

namespace pinwatch {

/// A part of a document, from side to side.
struct PageStrip {
    double top = 0;
    double bottom = 0;

    double height() const { return bottom - top; }
};

struct PageContent {
    PageStrip heading;   ///< Of a section that goes on from the page before; otherwise of no height
    PageStrip tableHead; ///< Of a table that goes on from the page before; otherwise of no height
    PageStrip body;
};

double topOf(const QTextBlock &block);

/// Keeps each heading with what follows it, and rows, paragraphs, short tables and short sections whole unless that
/// would leave most of a page empty.
QList<PageContent> cutIntoPages(const QTextDocument &document, double pageHeight);

} // namespace pinwatch
