/* The pictures of FONT_ICONS, as text. Each fills a square of the pen's size. The comments give
 * their names in Material Icons. The page's font holds only those that are listed here. */
#ifndef ICONS_H
#define ICONS_H

#define ICON_UNDO "\uE166"     /* undo */
#define ICON_REDO "\uE15A"     /* redo */
#define ICON_HINT "\uE0F0"     /* lightbulb */
#define ICON_NEW "\uE145"      /* add */
#define ICON_MINUS "\uE15B"    /* remove */
#define ICON_MENU "\uE5D2"     /* menu */
#define ICON_HELP "\uE8FD"     /* help_outline */
#define ICON_LEARN "\uE80C"    /* school */
#define ICON_COMPUTER "\uE30A" /* computer */
#define ICON_REMATCH "\uE042"  /* replay */
#define ICON_UNFOLD "\uE55B"   /* map */
#define ICON_REVIEW "\uF092"   /* insights */
#define ICON_CLOSE "\uE5CD"    /* close */
#define ICON_CHECK "\uE5CA"    /* check */
#define ICON_FIRST "\uE5DC"    /* first_page */
#define ICON_BACK "\uE5CB"     /* chevron_left */
#define ICON_FORWARD "\uE5CC"  /* chevron_right */
#define ICON_LAST "\uE5DD"     /* last_page */
#define ICON_UP "\uE5D8"       /* arrow_upward */
#define ICON_DOWN "\uE5DB"     /* arrow_downward */
#define ICON_MORE "\uE5CF"     /* expand_more */
#define ICON_LESS "\uE5CE"     /* expand_less */
#define ICON_PLAY "\uE037"     /* play_arrow */
#define ICON_FOLDER "\uE2C7"   /* folder */
#define ICON_PERSON "\uE7FD"   /* person */
#define ICON_TROPHY "\uEA23"   /* emoji_events */
#define ICON_STORY "\uE02C"    /* movie */
#define ICON_EDIT "\uE3C9"     /* edit */

#endif
