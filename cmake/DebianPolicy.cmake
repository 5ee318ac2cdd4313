# What Debian's policy asks beyond a plain install. CPack runs this on the staged files, just before it packs them.

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(documents "${share}/doc/${CPACK_PACKAGE_NAME}")

# Debian keeps one copy of the GPL. The README's link still has to lead to it.
file(REMOVE "${documents}/LICENSE")
file(CREATE_LINK ../../common-licenses/GPL-3 "${documents}/LICENSE" SYMBOLIC)
string(TIMESTAMP year "%Y" UTC)
file(WRITE "${documents}/copyright" "\
Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/
Upstream-Name: Pinwatch

Files: *
Copyright: ${year} The Pinwatch developers
License: GPL-3
 Pinwatch is free software under version 3 of the GNU General Public License,
 and comes without any warranty.
 .
 On Debian systems, that licence is in /usr/share/common-licenses/GPL-3.
")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${documents}/changelog" "\
${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Pinwatch ${CPACK_PACKAGE_VERSION}. See docs/upgrading.md for changed verdicts.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

file(GLOB man_pages "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9n "${documents}/changelog" ${man_pages} COMMAND_ERROR_IS_FATAL ANY)

file(GLOB_RECURSE scripts "${share}/pinwatch/examples/*.sh")
execute_process(COMMAND chmod a+x ${scripts} COMMAND_ERROR_IS_FATAL ANY)

# Whatever the umask of whoever builds it.
execute_process(COMMAND chmod -R u+w,go-w,a+rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
