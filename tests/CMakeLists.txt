pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# A comma would split the generator expression below.
string(REPLACE "," "+" sanitizers "${WAGGLE_SANITIZE}")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC waggle_arena waggle_service waggle_study waggle_puzzles PkgConfig::cmocka PkgConfig::jansson)
target_compile_definitions(test_support PUBLIC
  DATA="${CMAKE_CURRENT_SOURCE_DIR}/data/"
  SHARED="${PROJECT_SOURCE_DIR}/../shared/"
  PROGRAM="$<TARGET_FILE:waggle>"
  SANITIZED=$<BOOL:${sanitizers}>)

file(GLOB test_sources CONFIGURE_DEPENDS test_*.c)
file(GLOB api_test_sources CONFIGURE_DEPENDS test_api*.c)
list(REMOVE_ITEM test_sources ${api_test_sources})
foreach(source ${test_sources})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  # The one test that runs under ThreadSanitizer is spared a build of the program.
  if(NOT name STREQUAL test_hive_threads)
    add_dependencies(${name} waggle)
  endif()
  if(name STREQUAL test_store)
    add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/postgres run $<TARGET_FILE:${name}>)
  else()
    add_test(NAME ${name} COMMAND ${name})
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 400)
endforeach()
target_link_libraries(test_ratings PRIVATE waggle_community)
target_link_libraries(test_pairing PRIVATE waggle_community)
target_link_libraries(test_tournaments PRIVATE waggle_community)
target_link_libraries(test_requests PRIVATE waggle_server waggle_service)
target_link_libraries(test_push PRIVATE waggle_community)
target_link_libraries(test_store PRIVATE waggle_server)
target_compile_definitions(test_store PRIVATE COMMUNITY_LIBRARY="$<TARGET_FILE:waggle_community>")
target_link_libraries(test_tile_files PRIVATE waggle_server)
target_link_libraries(test_explore PRIVATE PkgConfig::libzip)
target_link_libraries(test_edits PRIVATE waggle_service)
add_dependencies(test_training waggle-train)
add_dependencies(test_puzzles waggle-prove)

if(CMAKE_C_COMPILER_ID STREQUAL Clang AND WAGGLE_SANITIZE MATCHES address)
  add_subdirectory(fuzz)
endif()

# The library's tests see what its users see: the public header, and the shared library.
if(WAGGLE_SANITIZE)
  list(FILTER api_test_sources EXCLUDE REGEX test_api_memory)
endif()
foreach(source ${api_test_sources})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source} api/support.c)
  target_link_libraries(${name} PRIVATE waggle::waggle PkgConfig::cmocka Threads::Threads)
  target_compile_definitions(${name} PRIVATE
    $<TARGET_PROPERTY:test_support,INTERFACE_COMPILE_DEFINITIONS>)
  target_include_directories(${name} PRIVATE .)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 400)
endforeach()

# Each object of the service must link with nothing but our own code and the C library.
file(CONFIGURE OUTPUT empty_main.c CONTENT "int main(void) { return 0; }\n")
add_executable(service_alone ${CMAKE_CURRENT_BINARY_DIR}/empty_main.c $<TARGET_OBJECTS:waggle_service>
               $<TARGET_OBJECTS:waggle_study> $<TARGET_OBJECTS:waggle_puzzles> $<TARGET_OBJECTS:waggle_explorer>)
target_link_libraries(service_alone PRIVATE waggle_library)
