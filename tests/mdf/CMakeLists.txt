pinwatch_test(mdf LINKS pinwatch_runner)
add_dependencies(test_mdf plugin_mdf)
