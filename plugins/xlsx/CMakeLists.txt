pinwatch_plugin(xlsx LINKS pinwatch_recordings)
