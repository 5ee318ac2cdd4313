// Keeping hold of a program and of all that it starts.

#pragma once

#include <QtGlobal>

namespace pinwatch::blocks {

/// To be called in the child, before it executes the program. In a session of its own it does not get the terminal's
/// Ctrl+C and cannot hang on asking there for a password. It is killed if Pinwatch is.
void becomeSessionLeader(qint64 parent);

/// Whether a process of the leader's group is left.
bool hasGroupMembers(qint64 leader);

/// Ends the processes of the leader's session and their descendants: by SIGTERM, and a quarter of a second later by
/// SIGKILL. It returns when they are gone, so that none can undo what a teardown does next.
void endProcessTree(qint64 leader);

} // namespace pinwatch::blocks
