pinwatch_library(core LINKS Qt6::Core PkgConfig::Gmp)
target_compile_definitions(pinwatch_core PRIVATE "PINWATCH_VERSION=\"${PROJECT_VERSION}\"")
