pinwatch_test(core LINKS pinwatch_core)
