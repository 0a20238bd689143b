# Prints the titles and paragraphs of assets/lessons.txt as a gettext template. It reads them as
# src/play/modes/lesson_script.c does.

function message(text, what) {
    if (seen[text]++)
        return
    gsub(/[\\"]/, "\\\\&", text)
    printf "#. TRANSLATORS: %s\n#: assets/lessons.txt\nmsgid \"%s\"\nmsgstr \"\"\n\n", what, text
}

function take(line,    word, rest, count, paragraphs, i) {
    word = rest = line
    sub(/ .*/, "", word)
    sub(/^[^ ]* /, "", rest)
    if (word == "course")
        message(rest, "The title of a course of lessons.")
    if (word == "lesson")
        message(title = rest, "The title of a lesson.")
    if (word != "say" && word != "wrong")
        return
    count = split(rest, paragraphs, / \| /)
    for (i = 1; i <= count; i++)
        message(paragraphs[i], (word == "say" ? "In" : "After a wrong move in") " the lesson \"" title "\".")
}

BEGIN { print "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n" }
{ sub(/\r$/, "") }
/^ / { sub(/^ +/, " "); line = line $0; next }
{ take(line); line = $0 }
END { take(line) }
