# Compiles each translation into the core, with Qt's own for that language, so that every package holds them.
# A cross-build takes the tool and Qt's files from the machine that it runs on.
file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/fitlab_*.ts)
set(folder ${CMAKE_CURRENT_BINARY_DIR}/translations)
file(MAKE_DIRECTORY ${folder})
set(compiled "")
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_custom_command(OUTPUT ${folder}/${name}.qm DEPENDS ${source} VERBATIM
        COMMAND ${LRELEASE} -silent -nounfinished ${source} -qm ${folder}/${name}.qm)
    list(APPEND compiled ${folder}/${name}.qm)
    string(REPLACE fitlab_ qtbase_ of_qt ${name}.qm)
    if(EXISTS ${QtTranslations_DIR}/${of_qt})
        file(COPY_FILE ${QtTranslations_DIR}/${of_qt} ${folder}/${of_qt} ONLY_IF_DIFFERENT)
        list(APPEND compiled ${folder}/${of_qt})
    endif()
endforeach()
qt_add_resources(fitlab_core translations PREFIX /translations BASE ${folder} FILES ${compiled})
