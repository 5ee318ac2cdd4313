pinwatch_test(suite LINKS pinwatch_runner)
add_dependencies(test_suite plugin_devices)
