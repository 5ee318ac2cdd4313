pinwatch_test(manual LINKS pinwatch_reports)
add_dependencies(test_manual pinwatch-cli)
