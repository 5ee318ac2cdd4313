# Each of these has its Debian package in scripts/packages.txt.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets Charts Svg Test LinguistTools)
find_package(Boost 1.74 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Gmp REQUIRED IMPORTED_TARGET gmpxx gmp)
pkg_check_modules(Nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(Udunits REQUIRED IMPORTED_TARGET udunits)
pkg_check_modules(RapidJson REQUIRED IMPORTED_TARGET RapidJSON)
pkg_check_modules(Sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-0.1)

# QScintilla ships neither a CMake package nor a pkg-config file.
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
