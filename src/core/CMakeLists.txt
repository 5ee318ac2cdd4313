pinwatch_library(core LINKS Qt6::Core PkgConfig::Gmp)
target_link_libraries(pinwatch_core PRIVATE PkgConfig::RapidJson PkgConfig::Udunits)
target_compile_definitions(pinwatch_core PRIVATE "PINWATCH_VERSION=\"${PROJECT_VERSION}\"")
