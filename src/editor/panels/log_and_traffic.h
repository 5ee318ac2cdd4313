#pragma once

class QWidget;

namespace pinwatch {

class RunSession;

/// The panel Log: the messages of the latest run and, if it talked to devices, their traffic.
QWidget *makeLogAndTraffic(RunSession &session);

} // namespace pinwatch
