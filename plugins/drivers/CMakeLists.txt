find_package(Qt6 6.4 REQUIRED COMPONENTS Network SerialPort SerialBus)
pinwatch_library(drivers LINKS pinwatch_simulation Qt6::SerialPort Qt6::SerialBus)
target_include_directories(pinwatch_drivers PRIVATE .)
add_dependencies(pinwatch_drivers pinwatch-keeper pinwatch-relay)
# Qt's inline QModbusPdu keeps an exception's code, a negative char, in an enum that has no such value.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_options(pinwatch_drivers PRIVATE -fno-sanitize=enum)
endif()
