#pragma once

#include "core/verdict.h"

#include <QWidget>

#include <optional>

namespace pinwatch {

class FittedLabel;

/// What is read from across the room. Only PASS and FAIL fill it with colour; any other verdict is striped like a
/// barrier, and each has its shape.
class VerdictBanner : public QWidget {
public:
    struct Content {
        QString headline;
        QString detail;
        std::optional<Verdict> verdict;
        bool isBusy = false;
    };

    VerdictBanner();

    void setContent(const Content &content);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    bool isFilled() const;
    void makeRoomForShape();

    Content m_content;
    FittedLabel *m_headline;
    FittedLabel *m_detail;
};

} // namespace pinwatch
