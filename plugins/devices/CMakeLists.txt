find_package(Qt6 6.4 REQUIRED COMPONENTS Network SerialPort SerialBus)
pinwatch_plugin(devices LINKS pinwatch_simulation Qt6::SerialPort Qt6::SerialBus)
target_include_directories(plugin_devices PRIVATE .)
add_dependencies(plugin_devices pinwatch-keeper pinwatch-relay)
# Qt's inline QModbusPdu keeps an exception's code, a negative char, in an enum that has no such value.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_options(plugin_devices PRIVATE -fno-sanitize=enum)
endif()
