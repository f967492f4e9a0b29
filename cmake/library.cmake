# The library, which needs nothing but libc, libm and threads.
find_package(Threads REQUIRED)

# Compiled once, for the program and for both forms of libwaggle. Hidden symbols make
# position-independent code as fast as the program's own.
function(waggle_library_part target)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden INTERPROCEDURAL_OPTIMIZATION OFF)
  # objcopy cannot hide the symbols of code that is left for the linker to compile.
  target_compile_options(${target} PRIVATE -fno-lto)
endfunction()

waggle_sources_in(library_sources src/core src/games src/bots src/table src/records)
file(GLOB_RECURSE avx2_sources src/avx2.c)
list(REMOVE_ITEM library_sources ${avx2_sources})
waggle_embed_networks(library_sources ${CMAKE_COMMAND} -P ${PROJECT_SOURCE_DIR}/tools/embed-network.cmake)
add_library(waggle_library STATIC ${library_sources})
waggle_library_part(waggle_library)
target_include_directories(waggle_library PUBLIC src)
target_link_libraries(waggle_library PUBLIC m Threads::Threads)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  target_sources(waggle_library PRIVATE ${avx2_sources})
  target_compile_definitions(waggle_library PRIVATE WAGGLE_AVX2)
  set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2;-mpopcnt")
endif()

waggle_sources_in(api_sources src/api)
add_library(waggle_api OBJECT ${api_sources})
waggle_library_part(waggle_api)
target_include_directories(waggle_api PRIVATE include src)

add_library(waggle_shared SHARED $<TARGET_OBJECTS:waggle_api>)
target_link_libraries(waggle_shared PRIVATE waggle_library)
set_target_properties(waggle_shared PROPERTIES
  EXPORT_NAME waggle VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# An archive of many objects would offer every internal name to the user's linker. So they are
# linked into one, whose hidden symbols are then made local.
set(whole_object ${PROJECT_BINARY_DIR}/waggle$<CONFIG>.o)
add_custom_command(OUTPUT ${whole_object}
  COMMAND ${CMAKE_LINKER} -r -o ${whole_object} $<TARGET_OBJECTS:waggle_api> $<TARGET_FILE:waggle_library>
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${whole_object}
  DEPENDS waggle_api $<TARGET_OBJECTS:waggle_api> waggle_library
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(waggle_static STATIC ${whole_object})
target_link_libraries(waggle_static INTERFACE m Threads::Threads)
set_target_properties(waggle_static PROPERTIES EXPORT_NAME static LINKER_LANGUAGE C)

foreach(target waggle_shared waggle_static)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME waggle)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
add_library(waggle::waggle ALIAS waggle_shared)
add_library(waggle::static ALIAS waggle_static)
