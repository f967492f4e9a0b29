# Writes the network file INPUT as C, in OUTPUT.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1," words "${hex}")
file(WRITE ${OUTPUT} "#include \"bots/hive/network/network.h\"

static const union {
    uint64_t words[sizeof(HiveNetwork) / 8];
    HiveNetwork network;
} shipped = {{${words}}};

const HiveNetwork *hive_network(void) {
    return &shipped.network;
}
")
