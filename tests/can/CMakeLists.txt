pinwatch_test(can LINKS pinwatch_runner)
add_dependencies(test_can pinwatch-cli plugin_can plugin_mdf)
