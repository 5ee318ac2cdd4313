pinwatch_test(editor GUI LINKS pinwatch_editor)
add_dependencies(test_editor plugin_devices)
