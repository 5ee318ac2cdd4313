pinwatch_library(editor GUI MOC LINKS pinwatch_reports pinwatch_runner pinwatch_store pinwatch_suggest pinwatch_smalltalk Qt6::Widgets
                 Qt6::Charts Qt6::Svg "${QSCINTILLA_LIBRARY}")
set_target_properties(pinwatch_editor PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS "${PROJECT_SOURCE_DIR}/ui")
# One file lists the serial ports. The others need none of that module's flags.
find_package(Qt6 6.4 REQUIRED COMPONENTS SerialPort)
target_link_libraries(pinwatch_editor PRIVATE "$<TARGET_FILE:Qt6::SerialPort>")

file(GLOB_RECURSE resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg"
     "${PROJECT_SOURCE_DIR}/resources/examples/*.*")
qt_add_resources(pinwatch_editor resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(pinwatch_editor manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}"
                 FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE" ${manual})
add_subdirectory("${PROJECT_SOURCE_DIR}/translations" "${PROJECT_BINARY_DIR}/translations")

add_executable(pinwatch main.cpp)
target_link_libraries(pinwatch PRIVATE pinwatch_editor)
