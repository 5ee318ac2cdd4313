find_package(ZLIB REQUIRED)
pinwatch_plugin(mdf LINKS ZLIB::ZLIB)
