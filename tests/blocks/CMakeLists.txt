pinwatch_test(blocks LINKS pinwatch_reports pinwatch_runner pinwatch_store)
target_sources(test_blocks PRIVATE "${PROJECT_SOURCE_DIR}/src/cli/terminal_prompter.cpp")
add_dependencies(test_blocks pinwatch-cli)
