# How a folder becomes a target. Every source file in it belongs to it, so a new file needs no line here.

set(PINWATCH_LIBRARY_LINK_OPTIONS LINKER:-Bsymbolic-functions)
# Clang leaves a sanitizer's runtime to the program, so its symbols are undefined in a library.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    list(APPEND PINWATCH_LIBRARY_LINK_OPTIONS LINKER:--no-undefined)
endif()

# Two precompiled headers serve all targets: one for those without a window, one for the rest.
set(PINWATCH_CORE_HEADERS <algorithm> <array> <atomic> <chrono> <cmath> <deque> <functional> <map> <memory> <optional>
    <span> <unordered_map> <unordered_set> <vector> <QCoreApplication> <QDateTime> <QDir> <QHash> <QList> <QObject>
    <QRegularExpression> <QSet> <QString> <QVariant>)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/headers.cpp" CONTENT "")
foreach(module Core Widgets)
    add_library(pinwatch_headers_${module} OBJECT "${PROJECT_BINARY_DIR}/headers.cpp")
    target_link_libraries(pinwatch_headers_${module} PRIVATE Qt6::${module})
    target_precompile_headers(pinwatch_headers_${module} PRIVATE ${PINWATCH_CORE_HEADERS})
endforeach()
target_precompile_headers(pinwatch_headers_Widgets PRIVATE <QtWidgets>)

# pinwatch_sources(TARGET [GUI] [MOC] [LINKS library...]) gives TARGET the sources of the current folder.
function(pinwatch_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GUI;MOC" "" "LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    # A main.cpp is a program's alone.
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
    if(arg_GUI)
        target_precompile_headers(${target} REUSE_FROM pinwatch_headers_Widgets)
    else()
        target_precompile_headers(${target} REUSE_FROM pinwatch_headers_Core)
    endif()
    # An executable would get -fPIE, which the precompiled headers were not made with.
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC} POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE -fPIC)
endfunction()

# pinwatch_library(NAME ...) makes the current folder the layer pinwatch_NAME. Layers are shared libraries without
# undefined symbols, so using a layer that is not in LINKS fails to link.
function(pinwatch_library name)
    add_library(pinwatch_${name} SHARED)
    pinwatch_sources(pinwatch_${name} ${ARGN})
    target_include_directories(pinwatch_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
    target_link_options(pinwatch_${name} PRIVATE ${PINWATCH_LIBRARY_LINK_OPTIONS})
    set_target_properties(pinwatch_${name} PROPERTIES DEFINE_SYMBOL "")
    set_property(GLOBAL APPEND PROPERTY PINWATCH_LIBRARIES pinwatch_${name})
endfunction()

# pinwatch_plugin(NAME [LINKS library...]) makes the current folder the plugin NAME.so, the target plugin_NAME.
function(pinwatch_plugin name)
    add_library(plugin_${name} MODULE)
    pinwatch_sources(plugin_${name} MOC ${ARGN})
    target_link_libraries(plugin_${name} PRIVATE pinwatch_core)
    target_include_directories(plugin_${name} PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
    target_link_options(plugin_${name} PRIVATE ${PINWATCH_LIBRARY_LINK_OPTIONS})
    set_target_properties(plugin_${name} PROPERTIES DEFINE_SYMBOL "" PREFIX "" OUTPUT_NAME ${name}
                          LIBRARY_OUTPUT_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/plugins")
    set_property(GLOBAL APPEND PROPERTY PINWATCH_PLUGINS plugin_${name})
endfunction()

# pinwatch_test(NAME ...) makes the current folder one Qt Test program; see tests/support/test_registry.h.
function(pinwatch_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GUI" "" "LINKS")
    add_executable(test_${name} "${PROJECT_SOURCE_DIR}/tests/support/main.cpp")
    pinwatch_sources(test_${name} MOC ${ARGN})
    target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(test_${name} PRIVATE Qt6::Test)
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    # Qt Test's handler of a crash can print without end.
    add_test(NAME ${name} COMMAND test_${name} -nocrashhandler)
    # After a crash, the debugger that Qt Test starts for a stack dump hangs for five minutes.
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;PINWATCH_SOURCE_DIR=${PROJECT_SOURCE_DIR}")
endfunction()

# pinwatch_subdirectories([EXCEPT folder...]) adds each folder below the current one that has a CMakeLists.txt.
function(pinwatch_subdirectories)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "EXCEPT")
    file(GLOB lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        if(NOT folder IN_LIST arg_EXCEPT)
            add_subdirectory("${folder}")
        endif()
    endforeach()
endfunction()

# pinwatch_late_library(TARGET PACKAGE MACRO) lets TARGET load the library of a pkg-config package when it is needed;
# see core/late_library.h. MACRO is the name to load it by.
function(pinwatch_late_library target package macro)
    pkg_check_modules(Late_${package} REQUIRED ${package})
    list(GET Late_${package}_LINK_LIBRARIES 0 library)
    file(REAL_PATH "${library}" library)
    string(REGEX MATCH "[^/]+\\.so\\.[0-9]+" soname "${library}")
    target_include_directories(${target} SYSTEM PRIVATE ${Late_${package}_INCLUDE_DIRS})
    # In a header, since a definition on the command line would not suit the precompiled headers.
    file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/late/soname.h" CONTENT "#define ${macro} \"${soname}\"\n")
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/late")
endfunction()
