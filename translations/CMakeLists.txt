# Each pinwatch_LANGUAGE.ts here is compiled into the editor and offered under View > Language.
file(GLOB translations CONFIGURE_DEPENDS pinwatch_*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
set(entries "")
foreach(file IN LISTS compiled)
    cmake_path(GET file FILENAME name)
    string(APPEND entries "<file>${name}</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">${entries}</qresource></RCC>\n")
qt_add_resources(sources "${CMAKE_CURRENT_BINARY_DIR}/translations.qrc")
add_library(pinwatch_translations OBJECT ${sources})
# Generated code is not for the linter, which runs as the launcher.
set_target_properties(pinwatch_translations PROPERTIES CXX_COMPILER_LAUNCHER "")
target_link_libraries(pinwatch_editor PRIVATE pinwatch_translations)

# Brings the files up to date with the source: cmake --build build/release --target update_translations
# The source is English, so that file has only the plurals.
set(lupdate Qt6::lupdate -locations none -no-obsolete -I "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/src"
    "${PROJECT_SOURCE_DIR}/ui")
set(commands COMMAND ${lupdate} -pluralonly -ts "${CMAKE_CURRENT_SOURCE_DIR}/pinwatch_en.ts")
list(FILTER translations EXCLUDE REGEX "_en\\.ts$")
if(translations)
    list(APPEND commands COMMAND ${lupdate} -ts ${translations})
endif()
add_custom_target(update_translations ${commands} VERBATIM)
