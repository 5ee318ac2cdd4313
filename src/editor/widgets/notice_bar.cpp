#include "editor/widgets/notice_bar.h"

#include "editor/theme/theme.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace pinwatch {
namespace {

class Notice : public QWidget {
protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter(this).fillRect(rect().adjusted(0, 0, 0, -1), blended(palette().base().color(), {255, 196, 40}, 0.25));
    }
};

} // namespace

NoticeBar::NoticeBar(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    makeColumn(*this, 0);
}

void NoticeBar::post(const QString &id, const QString &text, const QList<Answer> &answers)
{
    withdraw(id);
    auto *notice = new Notice;
    notice->setObjectName(id);
    auto *row = new QHBoxLayout(notice);
    row->setContentsMargins(10, 5, 6, 6);
    QLabel *label = plainLabel(text);
    label->setMinimumWidth(1);
    row->addWidget(label, 1);
    for (const Answer &answer : answers) {
        auto *button = new QPushButton(answer.text);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [=, this] {
            withdraw(id);
            if (answer.act)
                answer.act();
        });
    }
    layout()->addWidget(notice);
}

void NoticeBar::withdraw(const QString &id)
{
    if (auto *notice = findChild<QWidget *>(id, Qt::FindDirectChildrenOnly)) {
        notice->setObjectName("");
        notice->hide();
        notice->deleteLater();
    }
}

} // namespace pinwatch
