pinwatch_library(results LINKS pinwatch_probes)
