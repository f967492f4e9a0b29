# Turns a --help text into roff: usage lines, prose, and lists of terms with their meanings.

function escaped(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    gsub(/`/, "\\(ga", text)
    gsub(/~/, "\\(ti", text)
    sub(/^ +/, "", text)
    return "\\&" text
}

function begin(kind, request) {
    if (request != "") print request
    block = kind
}

/^$/ { block = ""; next }

/^Usage: / || (block == "usage" && /^ /) {
    sub(/^Usage: /, "")
    begin("usage", block == "usage" ? ".br" : "")
    print "\\fB" escaped($0) "\\fR"
    next
}

/^  [^ ]/ {
    begin("term", ".TP")
    line = substr($0, 3)
    gap = match(line, /  +/)
    print "\\fB" escaped(gap ? substr(line, 1, gap - 1) : line) "\\fR"
    if (gap) print escaped(substr(line, gap))
    next
}

# A meaning's further lines start in its own column; those less deep are a list within it.
/^ / {
    if ($0 !~ /^            /) print ".br"
    print escaped($0)
    next
}

{
    begin("prose", block == "prose" || NR == 1 ? "" : ".PP")
    print escaped($0)
}
