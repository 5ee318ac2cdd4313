pinwatch_test(series LINKS pinwatch_series)
