# Writes the lines of the puzzle file INPUT as C strings, in OUTPUT.
file(READ ${INPUT} text)
string(REPLACE "\\" "\\\\" text "${text}")
string(REGEX REPLACE "([^\n]+)\n" "    \"\\1\",\n" rows "${text}")
file(WRITE ${OUTPUT} "#include \"puzzles/collection.h\"

const char *const shipped_puzzles[] = {
${rows}};

const int shipped_puzzle_count = COUNT_OF(shipped_puzzles);
")
