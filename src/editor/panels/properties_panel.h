#pragma once

#include "suite/path.h"

#include <QScrollArea>

#include <functional>

namespace pinwatch {

class Document;
class PropertyPage;

/// The page for what is selected; without a selection, for what is in front.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT
public:
    /// Answers null for a path that is not its business.
    using PageMaker = std::function<PropertyPage *(const SuitePath &path)>;

    explicit PropertiesPanel(Document &document, QWidget *parent = nullptr);

    void addPageMaker(const PageMaker &maker) { m_makers.append(maker); }
    void setPathInFront(const SuitePath &path);
    void focusFirstField();

private:
    void follow();
    PropertyPage *pageFor(const SuitePath &path) const;

    Document &m_document;
    QList<PageMaker> m_makers;
    SuitePath m_pathInFront;
    SuitePaths m_pathsShown;
    PropertyPage *m_page = nullptr;
};

} // namespace pinwatch
