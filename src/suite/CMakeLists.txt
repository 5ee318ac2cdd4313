pinwatch_library(suite LINKS pinwatch_core pinwatch_smalltalk PkgConfig::Yaml)
