# `cpack` in the build folder makes a Debian package.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/policy.cmake")

# Debian's format demands an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Tri developers <tri@tri.invalid>"
    CACHE STRING "The maintainer that the Debian package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "connection game on the sphere")
set(CPACK_PACKAGE_DESCRIPTION [[
Two players take turns to colour a point of a triangulated sphere, together
with the point opposite it. Whoever joins a point to its opposite wins.

This package has the game, its computer player for the Go Text Protocol, and
the C library with its headers.]])

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" is for programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(TRI_WINDOW)
    # SDL loads these as it runs. On Wayland it cannot draw without them.
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl1, libgl1")
    # For names and comments in Chinese, Japanese and Korean.
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
    if(TRI_ATK)
        # The accessibility bus, and a screen reader. ATK itself is among the libraries it needs.
        string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS ", at-spi2-core, orca")
    endif()
    if(TRI_PORTAL)
        # For the desktop's file dialog. Without one, the game has its own.
        string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS
            ", xdg-desktop-portal-gtk | xdg-desktop-portal-backend")
    endif()
endif()
include(CPack)
