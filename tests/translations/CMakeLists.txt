pinwatch_test(translations LINKS Qt6::Core)
