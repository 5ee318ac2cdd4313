# Small programs that the devices plugin and python.call start. They lie beside the libraries, as nobody else has a use for them.
pkg_check_modules(Lxi REQUIRED IMPORTED_TARGET liblxi)
add_executable(pinwatch-keeper keeper.cpp)
add_executable(pinwatch-relay relay.cpp)
target_link_libraries(pinwatch-relay PRIVATE PkgConfig::Lxi)
set_target_properties(pinwatch-keeper pinwatch-relay PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
install(TARGETS pinwatch-keeper pinwatch-relay DESTINATION "${CMAKE_INSTALL_LIBDIR}/pinwatch" COMPONENT Headless)
