find_package(Qt6 6.4 REQUIRED COMPONENTS Network SerialPort)
pkg_check_modules(Modbus REQUIRED IMPORTED_TARGET libmodbus)
pinwatch_test(devices LINKS pinwatch_runner Qt6::Network Qt6::SerialPort PkgConfig::Modbus)
add_dependencies(test_devices plugin_devices pinwatch-simulator pinwatch-cli)
