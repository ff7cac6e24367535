# `cmake --install`, and `cpack` for a .deb and a .tar.gz.
include(GNUInstallDirs)
install(TARGETS scree)
install(FILES assets/scree.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES assets/scree.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES assets/scree.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Scree developers")
set(CPACK_PACKAGE_DESCRIPTION
    "Tweak eroded terrain live, and take it away as pictures, video, shader source or heightmaps.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL and EGL are loaded at run time, so the scan for linked libraries does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, zenity | kdialog")
include(CPack)
