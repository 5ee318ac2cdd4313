pinwatch_plugin(tdms LINKS pinwatch_recordings)
