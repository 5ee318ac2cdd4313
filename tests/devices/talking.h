// Runs steps against one device, which is called "dev". The run turns this thread's event loop, so the peers in
// peers.h answer meanwhile.

#pragma once

#include "support/running.h"
#include "support/test_registry.h"

namespace pinwatch::test {

/// The inside of a step's mapping. `with` and `keys` are insides too.
QString step(const QString &block, const QString &with = {}, const QString &keys = {});

/// Runs each step as a case, all on one connection. For each it gives the value, "done" or the error's message.
/// The device's warnings follow a value or "done", each after " warning: ".
QStringList talk(const QString &device, const QStringList &steps, const std::function<void()> &afterFirst = {});

/// Runs `body` until `control` stops it, and then `teardown`.
RunResult runWithTeardown(const QString &device, const QString &body, const QString &teardown, RunControl &control);

/// What the "Test connection" button would show, after "yes: " or "no: ".
QString testConnection(const QString &device);

/// For each command typed into the device's terminal: the block and settings of its step, or the error.
QStringList tryCommands(const QString &device, const QStringList &commands);

/// The messages that validation has for a device and a step.
QString problemsOf(const QString &device, const QString &step);

} // namespace pinwatch::test
