pinwatch_test(engine LINKS pinwatch_runner)
