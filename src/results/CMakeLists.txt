pinwatch_library(results LINKS pinwatch_probes)
target_link_libraries(pinwatch_results PRIVATE PkgConfig::Nettle)
