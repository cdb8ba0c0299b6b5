# What `cmake --install` puts where.
include(GNUInstallDirs)

install(TARGETS sandtable RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
# The program finds its data from its own folder, so the data follows it, and not DATADIR.
cmake_path(SET data NORMALIZE "${CMAKE_INSTALL_BINDIR}/../share/sandtable")
install(DIRECTORY assets scenarios DESTINATION ${data})

# The manual keeps the layout of the source, so that its links lead somewhere.
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES assets/CREDITS.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets)
foreach(folder fonts icons)
  install(DIRECTORY assets/${folder} DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets
          FILES_MATCHING PATTERN "*LICENSE*")
endforeach()

if(UNIX AND NOT APPLE)
  install(FILES packaging/linux/sandtable.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES assets/icons/sandtable.svg
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

# Writing the man page runs the program.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  set(writer ${CMAKE_CURRENT_LIST_DIR}/linux/man_page.cmake)
  add_custom_command(
    OUTPUT sandtable.1
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:sandtable> -DVERSION=${PROJECT_VERSION}
            -DOUTPUT=sandtable.1 -P ${writer}
    DEPENDS sandtable ${writer} ${CMAKE_CURRENT_LIST_DIR}/linux/sandtable.1.in
    VERBATIM)
  add_custom_target(man_page ALL DEPENDS sandtable.1)
  install(FILES ${PROJECT_BINARY_DIR}/sandtable.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
