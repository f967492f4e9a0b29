# Builds the bot together with the library, from Waggle's git repository.
#
#     cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DWAGGLE_URL=URL && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(bot LANGUAGES C)

set(WAGGLE_URL "${PROJECT_SOURCE_DIR}/../.." CACHE STRING "Waggle's git repository")
include(FetchContent)
FetchContent_Declare(waggle GIT_REPOSITORY ${WAGGLE_URL} GIT_TAG main)
FetchContent_MakeAvailable(waggle)

add_executable(bot ../bot.c)
target_link_libraries(bot PRIVATE waggle::static)
