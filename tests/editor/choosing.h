#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QTest>

namespace pinwatch::test {

/// Opens the list of a combo box, moves in it with `key`, and presses Enter.
inline void chooseWithKey(QWidget *field, Qt::Key key)
{
    auto *box = qobject_cast<QComboBox *>(field);
    QVERIFY(box);
    QTest::keyClick(box, Qt::Key_Space);
    QTest::keyClick(box->view(), key);
    QTest::keyClick(box->view(), Qt::Key_Return);
}

} // namespace pinwatch::test
