# What `cmake --install` puts where. All paths between the parts are relative, so an install can be moved.
# Components: Headless (pinwatch-cli, libraries, plugins), Editor, and Development (what plugins are built with).

include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Pinwatch")
set(header_folder "${CMAKE_INSTALL_INCLUDEDIR}/pinwatch")
set(library_folder "${CMAKE_INSTALL_LIBDIR}/pinwatch")

# pinwatch_install(TARGET FOLDER RPATH). The build tree has the layout of an install and so the same run path. CMake
# would otherwise pad it with empty entries, which make the loader search the working folder.
function(pinwatch_install target folder rpath)
    if(target STREQUAL "pinwatch" OR target STREQUAL "pinwatch_editor")
        set(component Editor)
    else()
        set(component Headless)
    endif()
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "${rpath}" BUILD_WITH_INSTALL_RPATH ON
                          INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${target} DESTINATION "${folder}" COMPONENT ${component})
endfunction()

get_property(libraries GLOBAL PROPERTY PINWATCH_LIBRARIES)
foreach(library IN LISTS libraries)
    pinwatch_install(${library} "${library_folder}" "$ORIGIN")
endforeach()
get_property(plugins GLOBAL PROPERTY PINWATCH_PLUGINS)
foreach(plugin IN LISTS plugins)
    pinwatch_install(${plugin} "${library_folder}/plugins" "$ORIGIN/..")
endforeach()
foreach(program pinwatch pinwatch-cli pinwatch-simulator)
    if(TARGET ${program})
        pinwatch_install(${program} "${CMAKE_INSTALL_BINDIR}" "$ORIGIN/${PINWATCH_LIBRARIES_FROM_PROGRAMS}")
    endif()
endforeach()

# The plugin interface: the first line is what plugins include, the rest is what those need. A release that changes a
# layout or a virtual function in any of them raises PINWATCH_PLUGIN_IID.
set(headers
    runner/plugin engine/block engine/device probes/check recordings/reader core/value_order core/value_text
    core/catalog core/description core/diagnostic core/error core/expectation core/interrupt core/ordered_map
    core/parameter core/scope core/text core/value core/verdict
    engine/block_host engine/clock engine/prompt engine/step_result probes/probe_result
    series/extremes series/figure series/page series/series series/statistics)
foreach(header IN LISTS headers)
    cmake_path(GET header PARENT_PATH layer)
    install(FILES "src/${header}.h" DESTINATION "${header_folder}/${layer}" COMPONENT Development)
endforeach()

# The layers themselves are not exported, or users would need the development files of all that they link.
add_library(Plugin INTERFACE)
target_compile_features(Plugin INTERFACE cxx_std_20)
target_compile_definitions(Plugin INTERFACE QT_NO_KEYWORDS)
target_link_libraries(Plugin INTERFACE Qt6::Core)
foreach(layer engine probes series core)
    target_link_libraries(Plugin INTERFACE
        "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${library_folder}/libpinwatch_${layer}.so>")
endforeach()
install(TARGETS Plugin EXPORT PinwatchTargets INCLUDES DESTINATION "${header_folder}")
install(EXPORT PinwatchTargets NAMESPACE Pinwatch:: DESTINATION "${package_folder}" COMPONENT Development)

configure_package_config_file(cmake/PinwatchConfig.cmake.in PinwatchConfig.cmake
                              INSTALL_DESTINATION "${package_folder}" PATH_VARS library_folder)
write_basic_package_version_file(PinwatchConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/PinwatchConfig.cmake" "${PROJECT_BINARY_DIR}/PinwatchConfigVersion.cmake"
        DESTINATION "${package_folder}" COMPONENT Development)
