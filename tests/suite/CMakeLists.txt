pinwatch_test(suite LINKS pinwatch_runner)
