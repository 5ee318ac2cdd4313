pinwatch_plugin(devices)
# Validation reads some settings with the same code as the drivers.
file(GLOB shared_with_drivers CONFIGURE_DEPENDS ../drivers/settings/*.cpp)
target_sources(plugin_devices PRIVATE ${shared_with_drivers})
target_include_directories(plugin_devices PRIVATE . ../drivers)
add_dependencies(plugin_devices pinwatch_drivers)
