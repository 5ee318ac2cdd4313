add_executable(pinwatch-cli main.cpp)
pinwatch_sources(pinwatch-cli LINKS pinwatch_reports pinwatch_runner pinwatch_store pinwatch_suggest)
