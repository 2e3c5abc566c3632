# What cmake --install and CPack put in place. Demonstrations, lessons and tables are inside the program.
include(GNUInstallDirs)
install(TARGETS fitlab)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fitlab)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fitlab)

if(UNIX)
    install(FILES fitlab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(UNIX AND NOT APPLE)
    install(FILES fitlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES fitlab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ../icons/fitlab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    set(CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME fitlab)
set(CPACK_PACKAGE_CONTACT "The Fitlab maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Interactive labs and lessons on overfitting, regularization and validation.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the linker does not know of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core")
include(CPack)
