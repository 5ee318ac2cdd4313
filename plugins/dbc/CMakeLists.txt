# Turns CAN frames into signals, for the plugins whose files hold frames: can and mdf.
add_library(pinwatch_dbc STATIC)
pinwatch_sources(pinwatch_dbc LINKS pinwatch_recordings)
target_include_directories(pinwatch_dbc PUBLIC ..)
