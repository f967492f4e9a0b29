# Brings the installed files into Debian's form, just before they are packed.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${share}/doc/waggle/changelog "waggle (${CPACK_PACKAGE_VERSION}) stable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}")
file(CHMOD ${share}/doc/waggle/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(GLOB pages ${share}/man/*/*)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/waggle/changelog COMMAND_ERROR_IS_FATAL ANY)
