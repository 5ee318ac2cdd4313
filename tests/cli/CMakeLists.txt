pinwatch_test(cli LINKS pinwatch_reports pinwatch_runner pinwatch_store)
add_dependencies(test_cli pinwatch-cli)
