pinwatch_test(runner LINKS pinwatch_runner)
add_dependencies(test_runner pinwatch-cli)
