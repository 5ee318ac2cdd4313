#pragma once

#include "recordings/text_table.h"

#include <optional>

namespace pinwatch::workbook {

/// What parseTextTable() does for a workbook. Lines are the sheet's rows. Without `content`, the file is read.
TextTable tableInWorkbook(const std::optional<QByteArray> &content, const QString &file,
                          const QStringList &neededHeadings, const QString &sheet);

} // namespace pinwatch::workbook
