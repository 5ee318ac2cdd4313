pinwatch_library(measures LINKS pinwatch_series)
target_link_libraries(pinwatch_measures PRIVATE PkgConfig::Fftw)
