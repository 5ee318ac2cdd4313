pinwatch_library(smalltalk LINKS pinwatch_core)
