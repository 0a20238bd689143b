#!/usr/bin/env bash
# Usage: xvfb-run -a check_x11.sh COMMAND...
# Starts the game from /, checks what the desktop sees of its window, and plays to a win.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

cd /
SDL_VIDEODRIVER=x11 "$@" --size 5 &
game=$!

find_window() {
    window=$(xdotool search --onlyvisible --name 'Black to move')
}

title_holds() {
    [[ $(xdotool getwindowname "$window") == *"$1"* ]]
}

await find_window
class=$(sed -n 's/^StartupWMClass=//p' "$here/../../assets/desktop/tri.desktop")
same "the window's class" "WM_CLASS = \"$class\", \"$class\"" "$(xprop -notype -id "$window" WM_CLASS)"
same "the icon's size" "_NET_WM_ICON = 128, 128" \
    "$(xprop -notype -len 16 -id "$window" 32c " = \$0, \$1" _NET_WM_ICON)"

xdotool windowfocus --sync "$window"
titles=('Black to move' 'White to move')
turn=0
for move in b c3 b1 c2 c1 d2 d1 b3 e b4 h e2 e3 c4 e4 i d5 b2 a5 d3 a4; do
    await title_holds "${titles[turn++ % 2]}"
    xdotool type "$move"
    xdotool key Return
done
await title_holds 'Black wins'
xdotool key ctrl+q
wait "$game"
echo "Played a game on X11: $*"
