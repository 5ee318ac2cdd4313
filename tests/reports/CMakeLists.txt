pinwatch_test(reports LINKS pinwatch_reports)
add_dependencies(test_reports pinwatch-cli)
