#pragma once

#include "editor/outlines/outline_page.h"
#include "suite/path.h"

namespace pinwatch {

/// The variables of the suite, then those of its cases and groups.
class VariablesPage : public OutlinePage {
    Q_OBJECT
public:
    VariablesPage(Document &document, const RunSession &session);

protected:
    void refresh() override;

private:
    void add();
    void remove();
    void move(int distance);

    OutlineView *m_view;
};

/// Asks for a name, declares a variable without a value, and calls `added` with its path.
void askForVariable(QWidget &parent, QPoint corner, Document &document, const SuitePath &owner,
                    const std::function<void(const SuitePath &)> &added);

} // namespace pinwatch
