cmake_minimum_required(VERSION 3.25)
project(Pinwatch VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Dataflow tests with probes that learn their limits from good runs")

include(CTest)
include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(src)
add_subdirectory(plugins)
include(cmake/Install.cmake)
include(cmake/Package.cmake)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
