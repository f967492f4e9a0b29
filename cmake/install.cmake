# What `cmake --install` installs, and so what the packages hold. All of it can be moved as a whole.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(WAGGLE_PROGRAM)
  install(CODE "
    file(STRINGS [[${PROJECT_BINARY_DIR}/embedded_files.c]] front_page REGEX [[\"/index.html\"]])
    if(NOT front_page)
      message(FATAL_ERROR \"This waggle has no browser client. Run scripts/build-client, and build again.\")
    endif()")
  install(TARGETS waggle)
  install(FILES $<TARGET_FILE_DIR:waggle>/waggle-uhp TYPE BIN)
  install(FILES packaging/completion.bash
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME waggle)
  install(FILES packaging/waggle.service DESTINATION lib/systemd/system)

  # The page is made from the program's own help, which needs a program that runs here.
  if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT waggle.1
      COMMAND ${PROJECT_SOURCE_DIR}/packaging/write-manual.sh $<TARGET_FILE:waggle> waggle.1
      DEPENDS waggle packaging/write-manual.sh packaging/manual.awk packaging/manual-end.roff VERBATIM)
    add_custom_target(waggle_manual ALL DEPENDS waggle.1)
    file(WRITE ${PROJECT_BINARY_DIR}/waggle-uhp.1 ".so man1/waggle.1\n")
    install(FILES ${PROJECT_BINARY_DIR}/waggle.1 ${PROJECT_BINARY_DIR}/waggle-uhp.1
            DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endif()

install(TARGETS waggle_shared waggle_static EXPORT waggle INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/waggle TYPE INCLUDE)
install(DIRECTORY python/waggle DESTINATION lib/python3/dist-packages FILES_MATCHING PATTERN *.py PATTERN py.typed
        PATTERN __pycache__ EXCLUDE)

set(cmake_files ${CMAKE_INSTALL_LIBDIR}/cmake/waggle)
write_basic_package_version_file(waggle-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT waggle NAMESPACE waggle:: FILE waggle-targets.cmake DESTINATION ${cmake_files})
install(FILES packaging/waggle-config.cmake ${PROJECT_BINARY_DIR}/waggle-config-version.cmake
        DESTINATION ${cmake_files})

file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/waggle.pc.in waggle.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/waggle.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

file(READ LICENSE licence)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LICENSE)
configure_file(packaging/copyright.in copyright @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)
install(DIRECTORY docs/ examples TYPE DOC PATTERN images EXCLUDE PATTERN build EXCLUDE PATTERN .* EXCLUDE)
