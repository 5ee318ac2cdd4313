pinwatch_test(runner LINKS pinwatch_runner)
