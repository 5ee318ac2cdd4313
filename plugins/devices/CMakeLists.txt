find_package(Qt6 6.4 REQUIRED COMPONENTS Network SerialPort SerialBus)
pinwatch_plugin(devices LINKS pinwatch_simulation Qt6::SerialPort Qt6::SerialBus)
target_include_directories(plugin_devices PRIVATE .)
