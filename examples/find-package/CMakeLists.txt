# Builds the bot with an installed library. For an unpacked tarball, add -DCMAKE_PREFIX_PATH=FOLDER.
#
#     cmake -S . -B build && cmake --build build
cmake_minimum_required(VERSION 3.21)
project(bot LANGUAGES C)

find_package(waggle 1 REQUIRED)

add_executable(bot ../bot.c)
target_link_libraries(bot PRIVATE waggle::waggle)

add_executable(bot-static ../bot.c)
target_link_libraries(bot-static PRIVATE waggle::static)
