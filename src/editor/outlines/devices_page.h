#pragma once

#include "editor/outlines/outline_page.h"

namespace pinwatch {

struct DeviceDescription;

/// The instruments and buses that the suite's steps talk to.
class DevicesPage : public OutlinePage {
    Q_OBJECT
public:
    DevicesPage(Document &document, const RunSession &session);

protected:
    void refresh() override;

private:
    void add(const DeviceDescription &type);
    void remove();

    OutlineView *m_view;
};

} // namespace pinwatch
