find_package(Threads REQUIRED)
pinwatch_library(recordings LINKS pinwatch_core Threads::Threads)
pinwatch_late_library(pinwatch_recordings libzip PINWATCH_LIBZIP)
