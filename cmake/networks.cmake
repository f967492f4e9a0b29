# Adds the networks that ship, as C, to a list of sources. src/bots/network_header.h says how they are
# named. The further arguments are the command that writes that C, from the file, its header, its
# function and the output's path. The last of them is a script.
function(waggle_embed_networks variable)
  set(source ${PROJECT_SOURCE_DIR}/src)
  file(GLOB_RECURSE networks CONFIGURE_DEPENDS RELATIVE ${source} ${source}/bots/*.network)
  list(GET ARGN -1 script)
  foreach(network ${networks})
    cmake_path(GET network FILENAME name)
    cmake_path(REPLACE_FILENAME network network.h OUTPUT_VARIABLE header)
    string(MAKE_C_IDENTIFIER ${name} function)
    add_custom_command(OUTPUT ${function}.c COMMAND ${ARGN} ${source}/${network} ${header} ${function} ${function}.c
                       DEPENDS ${script} ${source}/${network} VERBATIM)
    list(APPEND ${variable} ${function}.c)
  endforeach()
  set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()
