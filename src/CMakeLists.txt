pinwatch_subdirectories()
