// libyaml drops comments. They are found here between its tokens, tied to the key that they stand at, and put back at
// that key in the new text.

#pragma once

#include <QByteArray>

namespace pinwatch::yaml {

struct Commented {
    QByteArray text;
    bool lostSome = false; ///< A comment's key is gone
};

/// `fresh`, which has no comments, with those of `previous`.
Commented carryComments(const QByteArray &previous, const QByteArray &fresh);

} // namespace pinwatch::yaml
