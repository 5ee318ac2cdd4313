pinwatch_library(runner LINKS pinwatch_blocks)
