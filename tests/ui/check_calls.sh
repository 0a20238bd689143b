#!/usr/bin/env bash
# Usage: check_calls.sh OBJECT_FILE...
# Calls between these files go one way: tsort fails on a ring, and names its files.
set -euo pipefail

# Prints "CALLER CALLEE" for each call from one file to another.
calls() {
    nm --portability --print-file-name --extern-only "$@" |
        awk '$3 == "U" { used[$1 " " $2]; next } { home[$2] = $1 }
            END { for (use in used) { split(use, part, " "); if (part[2] in home) print part[1], home[part[2]] } }'
}

calls "$@" | tsort | grep -c .
