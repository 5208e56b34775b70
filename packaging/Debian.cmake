set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME vedette)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "umpire's clerk for long wargame campaigns")
set(CPACK_PACKAGE_DESCRIPTION
"Vedette reads the day's orders as the players typed them, marches the armies,
fights the battles or sets them up for the table, and writes the night's maps
and reports: the truth for the umpire, a dispatch for each player, and a diary
for a blog.

To see a campaign played, run: vedette demo")
# Debian's format needs a maintainer. Until the project has an address, this is one that can reach nobody.
set(CPACK_PACKAGE_CONTACT "Vedette <vedette@example.invalid>" CACHE STRING "The package's Maintainer field")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Beyond the libraries: pages, the maps' lettering, mail.zone, and trusting mail servers and blogs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "pandoc (>= 2.17), fonts-linuxlibertine, fonts-symbola, tzdata, ca-certificates")
# Opening the desk in a browser, PDFs, Tab in bash, and `man vedette`; and names in Chinese, Japanese or Korean.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, weasyprint, bash-completion, man-db")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")

set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
