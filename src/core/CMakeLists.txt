pinwatch_library(core LINKS Qt6::Core PkgConfig::Gmp)
target_link_libraries(pinwatch_core PRIVATE PkgConfig::RapidJson)
pinwatch_late_library(pinwatch_core udunits PINWATCH_LIBUDUNITS)
target_compile_definitions(pinwatch_core PRIVATE "PINWATCH_VERSION=\"${PROJECT_VERSION}\"")
