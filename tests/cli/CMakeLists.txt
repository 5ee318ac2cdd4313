pinwatch_test(cli LINKS pinwatch_reports)
add_dependencies(test_cli pinwatch-cli)
