#pragma once

#include <QWidget>

#include <functional>

namespace pinwatch {

/// Notices above the work that wait for an answer without stopping it.
class NoticeBar : public QWidget {
    Q_OBJECT
public:
    struct Answer {
        QString text;
        std::function<void()> act; ///< May be empty
    };

    explicit NoticeBar(QWidget *parent = nullptr);

    /// Replaces the notice with the same id. Any answer takes it away.
    void post(const QString &id, const QString &text, const QList<Answer> &answers);
    void withdraw(const QString &id);
};

} // namespace pinwatch
