# Prints the messages of assets/theorems.txt as a gettext template.

BEGIN {
    print "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"
    what["title"] = "The title of a slide"
    what["say"] = "The text of a slide"
    what["see"] = "For a screen reader: the picture of a slide"
}
{ sub(/\r$/, ""); text = substr($0, length($1) + 2); gsub(/[\\"]/, "\\\\&", text) }
$1 == "chapter" { chapter = text }
$1 in what && !seen[text]++ {
    printf "#. TRANSLATORS: %s in the chapter %s.\n", what[$1], chapter
    printf "#: assets/theorems.txt\nmsgid \"%s\"\nmsgstr \"\"\n\n", text
}
