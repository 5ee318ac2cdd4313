#include "editor/code/code_area.h"

#include "editor/code/completions.h"
#include "editor/code/smalltalk_lexer.h"
#include "smalltalk/formula.h"

#include <QCompleter>
#include <QFontDatabase>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStandardItemModel>
#include <QTreeView>

namespace pinwatch {

CodeArea::CodeArea(const smalltalk::Names &names, QWidget *parent)
    : QsciScintilla(parent), m_names(names), m_lexer(new SmalltalkLexer(this)), m_choices(new QStandardItemModel(this)),
      m_completer(new QCompleter(m_choices, this))
{
    setUtf8(true);
    setEolMode(EolUnix);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(QFontInfo(font()).pointSizeF());
    m_lexer->setDefaultFont(fixed);
    m_lexer->setFont(fixed);
    setLexer(m_lexer);
    setMargins(0);
    setWrapMode(WrapWord);
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setBraceMatching(SloppyBraceMatch);
    indicatorDefine(SquigglePixmapIndicator, ErrorIndicator);
    indicatorDefine(DashesIndicator, WarningIndicator);
    applyPalette();

    auto *list = new QTreeView;
    list->setHeaderHidden(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_completer->setPopup(list);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &CodeArea::complete);
}

QColor CodeArea::colourOf(Severity severity) const
{
    const bool dark = hasDarkBase(palette());
    return severity == Severity::Error ? QColor(dark ? 0xff8a80 : 0xc01c28) : QColor(dark ? 0xf5c451 : 0x8a5a00);
}

void CodeArea::applyPalette()
{
    const QPalette colours = palette();
    m_lexer->usePalette(colours);
    setCaretForegroundColor(colours.color(QPalette::Text));
    setSelectionBackgroundColor(colours.color(QPalette::Highlight));
    setSelectionForegroundColor(colours.color(QPalette::HighlightedText));
    setMatchedBraceBackgroundColor(QColor::fromHsl(200, 120, hasDarkBase(colours) ? 80 : 205));
    setMatchedBraceForegroundColor(colours.color(QPalette::Text));
    setUnmatchedBraceBackgroundColor(colours.color(QPalette::Base));
    setUnmatchedBraceForegroundColor(colourOf(Severity::Error));
    setIndicatorForegroundColor(colourOf(Severity::Error), ErrorIndicator);
    setIndicatorForegroundColor(colourOf(Severity::Warning), WarningIndicator);
}

void CodeArea::underline(const QList<smalltalk::Problem> &problems)
{
    for (const int indicator : {ErrorIndicator, WarningIndicator}) {
        SendScintilla(SCI_SETINDICATORCURRENT, indicator);
        SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, long(length()));
    }
    const QString code = text();
    const auto byteAt = [&](qsizetype offset) { return long(QStringView(code).left(offset).toUtf8().size()); };
    for (const smalltalk::Problem &problem : problems) {
        const long end = byteAt(problem.offset + problem.length);
        // Something that is missing is marked on the character before it.
        const long start = problem.length > 0 ? byteAt(problem.offset) : SendScintilla(SCI_POSITIONBEFORE, end);
        SendScintilla(SCI_SETINDICATORCURRENT, problem.severity == Severity::Error ? ErrorIndicator : WarningIndicator);
        SendScintilla(SCI_INDICATORFILLRANGE, static_cast<unsigned long>(start), end - start);
    }
}

void CodeArea::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool offering = m_completer->popup()->isVisible();
    if (control && enter) {
        m_completer->popup()->hide();
        Q_EMIT finished();
    } else if (control && key == Qt::Key_Space) {
        offerCompletions(true);
    } else if (offering && (enter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        // The completer takes what is ignored.
        event->ignore();
    } else {
        // Whoever types the = by habit does not get a second one.
        if (event->text() == u"=" && isBareFormula())
            selectAll();
        const int lengthBefore = length();
        const long caretBefore = caret();
        QsciScintilla::keyPressEvent(event);
        if (length() != lengthBefore && !control && !event->text().isEmpty() &&
            (offering || event->text()[0].isLetter() || event->text() == u"`"))
            offerCompletions(false);
        else if (caret() != caretBefore)
            m_completer->popup()->hide();
    }
}

void CodeArea::offerCompletions(bool asked)
{
    const Completions found = completionsAfter(text(0, int(caret())), m_names);
    // A word that is whole already is left alone, so that Return starts a new line.
    const bool isWhole = std::ranges::count(found.choices, found.typed, &Completions::Choice::word) > 0;
    if (found.choices.isEmpty() || (!asked && (isWhole || (found.typed.size() < 2 && found.typed != u"`")))) {
        m_completer->popup()->hide();
        return;
    }
    m_choices->setRowCount(0);
    for (const auto &[word, help] : found.choices)
        m_choices->appendRow({new QStandardItem(word), new QStandardItem(help)});
    QAbstractItemView *list = m_completer->popup();
    const auto x = int(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, caret() - long(found.typed.toUtf8().size())));
    const auto y = int(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, caret()));
    const int margins = 4 * list->fontMetrics().height();
    m_completer->complete({x, y, list->sizeHintForColumn(0) + list->sizeHintForColumn(1) + margins, textHeight(0) + 2});
    list->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void CodeArea::complete(const QString &word)
{
    const QString typed = completionsAfter(text(0, int(caret())), m_names).typed;
    const long start = caret() - long(typed.toUtf8().size());
    // between:and: becomes "between:  and: ", with the caret where the first argument goes.
    const bool isKeyword = word.endsWith(':');
    const QString spaced = isKeyword ? QString(word).replace(":", ":  ").chopped(1) : word;
    SendScintilla(SCI_SETSEL, static_cast<unsigned long>(start), caret());
    replaceSelectedText(spaced);
    if (isKeyword)
        SendScintilla(SCI_GOTOPOS, start + long(word.indexOf(':')) + 2);
}

QByteArray CodeArea::fromMimeData(const QMimeData *source, bool &rectangular) const
{
    const QByteArray pasted = QsciScintilla::fromMimeData(source, rectangular);
    const bool repeatsMark = isBareFormula() && !hasSelectedText() && smalltalk::isFormula(QString::fromUtf8(pasted));
    return repeatsMark ? pasted.sliced(pasted.indexOf('=') + 1).trimmed() : pasted;
}

void CodeArea::focusOutEvent(QFocusEvent *event)
{
    QsciScintilla::focusOutEvent(event);
    if (!m_completer->popup()->isVisible())
        Q_EMIT finished();
}

void CodeArea::changeEvent(QEvent *event)
{
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        applyPalette();
}

bool CodeArea::focusNextPrevChild(bool next)
{
    // This is a field of a form, so Tab leaves it, where QScintilla would indent.
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    return !m_completer->popup()->isVisible() && QAbstractScrollArea::focusNextPrevChild(next);
}

} // namespace pinwatch
