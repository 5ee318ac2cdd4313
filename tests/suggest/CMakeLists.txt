pinwatch_test(suggest LINKS pinwatch_runner pinwatch_suggest)
add_dependencies(test_suggest pinwatch-cli)
