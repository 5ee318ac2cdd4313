# The program, and the same as a library for the device type scpi-simulator.
find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
add_library(pinwatch_simulation STATIC)
pinwatch_sources(pinwatch_simulation LINKS pinwatch_core Qt6::Network)
target_include_directories(pinwatch_simulation PUBLIC ..)

add_executable(pinwatch-simulator main.cpp)
target_link_libraries(pinwatch-simulator PRIVATE pinwatch_simulation)
