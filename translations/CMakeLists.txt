# Each pinwatch_LANGUAGE.ts here is compiled into the editor and offered under View > Language.
file(GLOB translations CONFIGURE_DEPENDS pinwatch_*.ts)
if(NOT translations)
    return()
endif()

qt_add_translation(compiled ${translations} OPTIONS -silent)
set(entries "")
foreach(file IN LISTS compiled)
    cmake_path(GET file FILENAME name)
    string(APPEND entries "<file>${name}</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">${entries}</qresource></RCC>\n")
qt_add_resources(sources "${CMAKE_CURRENT_BINARY_DIR}/translations.qrc")
add_library(pinwatch_translations OBJECT ${sources})
target_link_libraries(pinwatch_editor PRIVATE pinwatch_translations)

# Brings the files up to date with the source: cmake --build build/release --target update_translations
add_custom_target(update_translations VERBATIM
    COMMAND Qt6::lupdate -locations none -no-obsolete -I "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/src"
            "${PROJECT_SOURCE_DIR}/ui" -ts ${translations})
