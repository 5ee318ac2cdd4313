pinwatch_library(series LINKS pinwatch_core)
