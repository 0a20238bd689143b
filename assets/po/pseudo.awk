# Translates an unwrapped template into the tests' pseudo-language. Every vowel gets an accent, so
# that a plain one shows a text that was never marked, and vowels are repeated until the message is
# 35% longer.

function pseudo(text,    plain, vowels, each, owed, out, c) {
    plain = text
    gsub(VERBATIM, "", plain)
    each = 0.35 * length(plain)
    vowels = gsub(/[aeiouAEIOU]/, "", plain)
    each = vowels ? each / vowels : 0
    owed = 0.5
    while (text != "") {
        c = match(text, "^(" VERBATIM ")") ? substr(text, 1, RLENGTH) : substr(text, 1, 1)
        text = substr(text, length(c) + 1)
        out = out (c in accented ? accented[c] : c)
        for (owed += c in accented ? each : 0; owed >= 1; owed--)
            out = out accented[tolower(c)]
    }
    return out
}

function quoted(line) {
    sub(/^[^"]*"/, "", line)
    sub(/"$/, "", line)
    return line
}

BEGIN {
    VERBATIM = "%[-.*0-9]*l*[a-z%]|\\\\."
    split("a e i o u A E I O U", letters, " ")
    split("ä é î ö ü Å É Î Ö Ü", accents, " ")
    for (i in letters)
        accented[letters[i]] = accents[i]
    print "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\""
    print "\"Plural-Forms: nplurals=2; plural=n != 1;\\n\""
}

/^msg/ { key = $1; part[key] = quoted($0) }
/^"/ { part[key] = part[key] quoted($0) }
/^msgstr( |\[1\])/ {
    if (part["msgid"] != "") {
        if ("msgctxt" in part)
            print "msgctxt \"" part["msgctxt"] "\""
        print "msgid \"" part["msgid"] "\""
        if (key == "msgstr") {
            print "msgstr \"" pseudo(part["msgid"]) "\""
        } else {
            print "msgid_plural \"" part["msgid_plural"] "\""
            print "msgstr[0] \"" pseudo(part["msgid"]) "\""
            print "msgstr[1] \"" pseudo(part["msgid_plural"]) "\""
        }
    }
    split("", part)
}
