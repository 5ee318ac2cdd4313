# What a desktop and a reader need beside the programs, and the Debian package: cpack --config build/release/CPackConfig.cmake

set(manual_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/pinwatch")
install(FILES resources/desktop/pinwatch.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications" COMPONENT Editor)
install(FILES resources/icons/pinwatch.svg DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps" COMPONENT Editor)
install(DIRECTORY resources/man/ DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT Headless)
install(DIRECTORY resources/examples DESTINATION "${CMAKE_INSTALL_DATADIR}/pinwatch" COMPONENT Headless)
install(DIRECTORY docs DESTINATION "${manual_folder}" COMPONENT Headless)
install(FILES README.md DESTINATION "${manual_folder}" COMPONENT Headless)
install(FILES LICENSE DESTINATION "${manual_folder}" RENAME copyright COMPONENT Headless)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pinwatch)
set(CPACK_PACKAGE_CONTACT "The Pinwatch developers")
set(CPACK_PACKAGE_DESCRIPTION "Draw a test as a dataflow diagram, let probes learn their limits from good runs,
and check every later run, in the editor or headless.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platforms and database drivers at run time, so no library names them. Pinwatch does the same with
# libsndfile and libzip.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, libsndfile1, libzip4")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-dejavu-core, libqt6sql6-psql")
include(CPack)
