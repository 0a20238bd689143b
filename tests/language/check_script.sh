#!/usr/bin/env bash
# scripts/translations --check passes a whole translation of a small project, and names each fault.
set -euo pipefail
top=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

mkdir -p scripts src assets/po
cp "$top"/scripts/{translations,common.sh,packages.*} scripts
cp "$top"/assets/po/{lessons,theorems}.awk assets/po
touch assets/theorems.txt
echo "de # Deutsch" >assets/po/LINGUAS
printf 'lesson Twins\nsay One "b"\n  line. | Two.\n' >assets/lessons.txt
echo '_("Saved %s"); P_("%d move", "%d moves", n);' >src/a.c
cat >whole.po <<'END'
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"

msgid "Saved %s"
msgstr "%s gespeichert"

msgid "%d move"
msgid_plural "%d moves"
msgstr[0] "%d Zug"
msgstr[1] "%d Züge"

msgid "Twins"
msgstr "Zwillinge"

msgid "One \"b\" line."
msgstr "Eine Zeile."

msgid "Two."
msgstr "Zwei."
END
cp whole.po assets/po/de.po
scripts/translations
scripts/translations --check 2>said || { cat said; exit 1; }
cp assets/po/de.po whole.po

# refuses EDIT WORDS: after that edit by sed, the check fails and says so.
refuses() {
    sed "$1" whole.po >assets/po/de.po
    if scripts/translations --check 2>said || ! grep -q "$2" said; then
        echo "After $1 the check does not fail with: $2"
        cat said
        exit 1
    fi
}
refuses 's/"Zwei."/""/' 'missing: "Two."'
refuses '/^msgid "Two."/,+1d' 'missing: "Two."'
refuses 's/"%d Züge"/""/' 'missing: "%d move"'
refuses 's/^msgid "Twins"/#, fuzzy\n&/' 'fuzzy: "Twins"'
refuses 's/^msgstr "Zwei."/&\n\nmsgid "Old"\nmsgstr "Alt"/' 'obsolete: "Old"'
refuses 's/%s gespeichert/%d gespeichert/' 'format specifications'
refuses 's/%s gespeichert/Gespeichert/' 'format specifications'
refuses 's/Zwillinge/%s/' 'a placeholder too many'
refuses '/^msgstr\[1\]/d' 'plural form'
refuses 's/^msgid_plural .*/msgid_plural "%d steps"/' 'fuzzy: "%d move"'
for piece in 'By %s.  ' ' (with %s)' 'If nobody swaps:'; do
    echo "_(\"$piece\");" >src/b.c
    refuses "\$a\\\\nmsgid \"$piece\"\\nmsgstr \"$piece\"" 'a piece of a sentence'
done
