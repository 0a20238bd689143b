#!/usr/bin/env bash
# Usage: check_kinds.sh PROJECT_FOLDER
# Only the rules, and the readers of other programs' formats, may name a particular game.
set -euo pipefail
cd "$1/src"

readers='record/(sgf/sgf_dialect|links/hex_link|links/wiki_diagram|import)\.c'
# The trainer and the puzzle maker list the boards that they play on.
listed_board='\{TRI_KIND_[A-Z_]+, [0-9]+, TRI_STYLE_'
game="TRI_(KIND|PLACE_OF)_[A-Z]|tri_rules_($(find rules -name '*.c' -exec basename {} .c \; | paste -sd '|'))\b"

if grep -rnE "$game" -- * | sed -E "/^tools\//s/$listed_board//g" | grep -E "$game" |
    grep -vE "^(rules/|$readers:)"; then
    echo "These lines ask which game it is: give its row in src/rules a field instead." >&2
    exit 1
fi
