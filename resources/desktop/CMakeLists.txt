# What cmake --install and CPack put in place. Demonstrations, lessons and tables are inside the program.
include(GNUInstallDirs)
install(TARGETS fitlab)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE copyright
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fitlab)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fitlab)

if(UNIX)
    set(manual ${CMAKE_CURRENT_BINARY_DIR}/fitlab.1.gz)
    add_custom_command(OUTPUT ${manual} COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/fitlab.1 > ${manual}
        DEPENDS fitlab.1)
    add_custom_target(manual_page DEPENDS ${manual})
    add_dependencies(fitlab manual_page)
    install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(MINGW)
    execute_process(COMMAND rsvg-convert --width 256 --output icon.png ${PROJECT_SOURCE_DIR}/resources/icons/fitlab.svg
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND convert icon.png -define icon:auto-resize=256,48,32,16 fitlab.ico
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    configure_file(fitlab.rc.in fitlab.rc)
    enable_language(RC)
    add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/fitlab.rc)
    target_include_directories(windows_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_sources(fitlab PRIVATE $<TARGET_OBJECTS:windows_resources>)
    add_executable(console_twin console_twin.cpp)
    set_target_properties(console_twin PROPERTIES OUTPUT_NAME fitlab SUFFIX .com)
elseif(MSVC)
    target_sources(fitlab PRIVATE fitlab.manifest)
endif()

if(UNIX AND NOT APPLE)
    install(FILES fitlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES fitlab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ../icons/fitlab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    set(CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME fitlab)
# scripts/package puts the name and address of whoever packs it here.
set(CPACK_PACKAGE_CONTACT "The Fitlab maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Interactive labs and lessons on overfitting, regularization and validation.
Drag a point or a slider, and the fit, its weights and its errors follow.
Plots export as PNG, SVG, PDF or GIF, also from the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the linker does not know of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-dejavu-core, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
