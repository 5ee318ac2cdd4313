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

/// Renames the device at `path`, also in the steps that use it. The answer says why it cannot have that name.
QString renameDevice(Document &document, const QStringList &path, const QString &newName);

} // namespace pinwatch
