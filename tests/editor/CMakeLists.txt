pinwatch_test(editor GUI LINKS pinwatch_editor)
