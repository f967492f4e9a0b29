# Writes a network's file as C. Usage: cmake -P embed-network.cmake NETWORK HEADER FUNCTION OUTPUT
file(READ ${CMAKE_ARGV3} hex HEX)
string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1," words "${hex}")
file(WRITE ${CMAKE_ARGV6} "#include \"${CMAKE_ARGV4}\"

typedef __typeof__(*${CMAKE_ARGV5}()) Network;

Network *${CMAKE_ARGV5}(void) {
    static const union {
        _Alignas(64) uint64_t words[sizeof(Network) / 8];
        Network network;
    } shipped = {{${words}}};
    return &shipped.network;
}
")
