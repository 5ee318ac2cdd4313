# What a desktop and a reader need beside the programs, and the Debian package: cpack --config build/release/CPackConfig.cmake

set(manual_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/pinwatch")
install(FILES resources/desktop/pinwatch.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications" COMPONENT Editor)
install(FILES resources/icons/pinwatch.svg DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps" COMPONENT Editor)
install(DIRECTORY resources/man/ DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT Headless)
install(DIRECTORY resources/examples DESTINATION "${CMAKE_INSTALL_DATADIR}/pinwatch" COMPONENT Headless)
install(DIRECTORY docs DESTINATION "${manual_folder}" COMPONENT Headless)
install(FILES README.md LICENSE DESTINATION "${manual_folder}" COMPONENT Headless)

set(maintainer_name "$ENV{DEBFULLNAME}")
set(maintainer_address "$ENV{DEBEMAIL}")
# Debian's tools also take DEBEMAIL as "Name <address>".
if(maintainer_address MATCHES "^(.*[^ ]) *<(.+)>$")
    set(maintainer_address "${CMAKE_MATCH_2}")
    if(NOT maintainer_name)
        set(maintainer_name "${CMAKE_MATCH_1}")
    endif()
endif()
if(NOT maintainer_name)
    set(maintainer_name "The Pinwatch developers")
endif()
if(NOT maintainer_address)
    set(maintainer_address "packages@pinwatch.example")
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pinwatch)
set(CPACK_PACKAGE_CONTACT "${maintainer_name} <${maintainer_address}>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "test editor and runner for recordings and bench instruments")
set(CPACK_PACKAGE_DESCRIPTION "Pinwatch checks recordings and units on the bench against limits that are
typed, or learned from good runs. It reads CSV, xlsx, MDF, TDMS, WAV and CAN
logs, and drives SCPI instruments, Modbus devices and consoles.

Tests run in the editor, on an operator's screen, or headless.")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platforms and database drivers at run time, so no library names them. Pinwatch does the same with
# each that pinwatch_late_library() names.
set(late_libraries "libdeflate0, libfftw3-double3, libsndfile1, libsqlite3-0, libzip4")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, ${late_libraries}")
# Only python.call needs Python, and only https needs the certificates.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-dejavu-core, libqt6sql6-psql, python3, ca-certificates")
include(CPack)
