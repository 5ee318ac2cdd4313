find_package(Threads REQUIRED)
pinwatch_library(recordings LINKS pinwatch_core Threads::Threads)
