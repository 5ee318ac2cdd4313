pinwatch_test(runner LINKS pinwatch_reports pinwatch_runner)
add_dependencies(test_runner pinwatch-cli)
