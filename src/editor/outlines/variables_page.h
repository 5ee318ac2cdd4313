#pragma once

#include "editor/outlines/outline_page.h"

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

} // namespace pinwatch
