pinwatch_library(store LINKS pinwatch_results PkgConfig::Sqlite)
