pinwatch_test(plugins LINKS pinwatch_runner)

add_library(test_plugin_fixture MODULE fixture/main.cpp)
target_link_libraries(test_plugin_fixture PRIVATE pinwatch_engine)
set_target_properties(test_plugin_fixture PROPERTIES AUTOMOC ON PREFIX "" OUTPUT_NAME fixture
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

# Everything that the component Headless installs.
add_dependencies(test_plugins test_plugin_fixture pinwatch-cli)
if(TARGET pinwatch-simulator)
    add_dependencies(test_plugins pinwatch-simulator)
endif()
