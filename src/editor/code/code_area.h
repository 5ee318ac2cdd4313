#pragma once

#include "editor/code/qscintilla.h"
#include "smalltalk/program.h"

class QCompleter;
class QStandardItemModel;

namespace pinwatch {

class SmalltalkLexer;

/// The part of a CodeEditor that is typed in: colours, brackets, underlines and completion.
class CodeArea final : public QsciScintilla {
    Q_OBJECT
public:
    enum Indicator { ErrorIndicator = 8, WarningIndicator };

    /// `names` must outlive it.
    CodeArea(const smalltalk::Names &names, QWidget *parent);

    void underline(const QList<smalltalk::Problem> &problems);
    QColor colourOf(Severity severity) const;
    /// Whether it holds the = of a formula, and nothing else.
    bool isBareFormula() const { return text().trimmed() == u"="; }

Q_SIGNALS:
    /// The focus went elsewhere, or Ctrl+Return was pressed.
    void finished();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    QByteArray fromMimeData(const QMimeData *source, bool &rectangular) const override;

private:
    void applyPalette();
    void offerCompletions(bool asked);
    void complete(const QString &word);
    long caret() const { return SendScintilla(SCI_GETCURRENTPOS); }

    const smalltalk::Names &m_names;
    SmalltalkLexer *m_lexer;
    QStandardItemModel *m_choices;
    QCompleter *m_completer;
};

} // namespace pinwatch
