# Compiler and linker settings that hold for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# The libraries lie where they do in an install, as seen from the programs; see Install.cmake.
file(RELATIVE_PATH PINWATCH_LIBRARIES_FROM_PROGRAMS "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/pinwatch")
cmake_path(SET CMAKE_LIBRARY_OUTPUT_DIRECTORY NORMALIZE
           "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${PINWATCH_LIBRARIES_FROM_PROGRAMS}")

# Descriptions use designated initialisers and leave most fields to their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Werror
                    -Wno-missing-field-initializers)
# In a batch of files, GCC takes each for a header, and so objects to local types in it.
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wno-subobject-linkage)
endif()
# Calls within one shared library stay direct and can be inlined.
add_compile_options(-fno-semantic-interposition -fvisibility-inlines-hidden)
# `signals` is a word of our domain, so Qt may not have it as a macro.
add_compile_definitions(QT_NO_KEYWORDS)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime" "${CCACHE}")
endif()

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()
