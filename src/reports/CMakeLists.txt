pinwatch_library(reports LINKS pinwatch_runner PkgConfig::Sqlite)
