find_package(ZLIB REQUIRED)
pinwatch_plugin(mdf LINKS pinwatch_dbc pinwatch_recordings ZLIB::ZLIB)
