#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace pinwatch {

class Document;

struct NewVariant {
    QString variable;
    QString from; ///< The variant whose rows it starts with
    QString name;
};

/// Asks for a variant to add to the suite's table of limits.
void askForVariant(QWidget &parent, const Document &document, const std::function<void(const NewVariant &)> &take);

} // namespace pinwatch
