if(TARGET pinwatch_editor)
    pinwatch_test(editor GUI LINKS pinwatch_editor)
endif()
