find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Deflate REQUIRED IMPORTED_TARGET libdeflate)
pinwatch_plugin(can LINKS pinwatch_dbc ZLIB::ZLIB PkgConfig::Deflate)
