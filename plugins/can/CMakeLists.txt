find_package(ZLIB REQUIRED)
pinwatch_plugin(can LINKS pinwatch_dbc ZLIB::ZLIB)
pinwatch_late_library(plugin_can libdeflate PINWATCH_LIBDEFLATE)
