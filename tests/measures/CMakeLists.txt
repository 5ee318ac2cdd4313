pinwatch_test(measures LINKS pinwatch_measures)
