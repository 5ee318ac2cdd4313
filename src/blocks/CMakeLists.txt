pinwatch_library(blocks LINKS pinwatch_engine pinwatch_measures pinwatch_recordings)
qt_add_resources(pinwatch_blocks python PREFIX / FILES python/host.py)
add_dependencies(pinwatch_blocks pinwatch-keeper)
