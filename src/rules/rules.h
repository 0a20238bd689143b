/* All that tells one game from another. The rest of the project reads a game's row, and never asks
 * which game it has. */
#ifndef TRI_RULES_H
#define TRI_RULES_H

#include "board_internal.h"
#include "text_buffer.h"
#include "type_names.h"

#include <tri/position.h>

#include <stdint.h>

/* The row (HEX, hex) is TRI_KIND_HEX of <tri/types.h>, in whose order the rows stand. Options and
 * files call it "hex", and hex.c defines tri_rules_hex. A misère game is a row too, which only its
 * plain game's row leads to: so its kind is beyond TRI_GAME_COUNT, and no index. */
#define TRI_GAMES(ROW)                                                                             \
    ROW(TRI, tri)                                                                                  \
    ROW(HEX, hex) ROW(GEODESIC, geodesic) ROW(Y, y) ROW(HAVANNAH, havannah) ROW(BRIDGIT, bridgit)

#define TRI_DEFAULT_KIND TRI_KIND_TRI

#define TRI_GAME_ROW(KIND, name) TRI_PLACE_OF_##KIND,
enum { TRI_GAMES(TRI_GAME_ROW) TRI_GAME_COUNT };

/* What the links of the Diamond style are to a game. */
typedef enum tri_diamond {
    TRI_NO_DIAMOND,
    TRI_DIAMOND_VARIANT, /* another game, in which none starts unasked */
    TRI_DIAMOND_STYLE
} tri_diamond;

/* The texts here and below go through _() where they are shown. */
typedef struct tri_goal {
    const char *aim, *brief_aim;
    const char *reached;                   /* or NULL, where the player's words show it */
    const char *formed[TRI_FORM_RING + 1]; /* by form: what is said instead, or NULL */
} tri_goal;

/* How to play, with a picture of a game in which Black has joined. */
typedef struct tri_guide {
    const char *title;
    const char *brief;             /* the rules in three sentences */
    const char *const *paragraphs; /* all the rest, and then NULL */
    tri_kind kind;                 /* of the picture */
    int size;
    const char *moves[22];
} tri_guide;

/* The paragraph that a build without live games leaves out. */
extern const char tri_live_paragraph[];

/* What the computer looks for: a way to a twin, one to each side, one of several figures, or the
 * bridges between posts. */
typedef enum tri_quest {
    TRI_QUEST_LOOP,
    TRI_QUEST_SIDES,
    TRI_QUEST_FIGURE,
    TRI_QUEST_POSTS
} tri_quest;

typedef struct tri_rules {
    /* The board. Its builder gets a size and a style that have been checked. */
    tri_board *(*board)(int size, tri_style style);
    int min_size, max_size, default_size;
    bool has_oblongs;
    tri_diamond diamond;
    bool has_one_look; /* so that no style makes a difference */
    /* How far out its stones stand, from the pole at 0 to the equator at 1; 0 if it has none. */
    float handicap_reach;

    /* Play. */
    void (*start)(const tri_board *board, uint8_t *colours); /* NULL leaves the board empty */
    tri_colour (*judge)(const tri_position *position);       /* who has won by the stones */
    bool fixed_equator;             /* its points are the board's sides, where nobody plays */
    bool swap_mirrors;              /* the stone, because the colours have different goals */
    const struct tri_rules *misere; /* the same game, lost by joining; or NULL */

    /* The help that it has. */
    tri_quest quest;
    bool has_ladder; /* of rated games against it */
    bool has_counts; /* of the stones on each player's shortest way */
    bool has_coach;  /* and reasons for a move, which speak of ways, bridges and ladders */

    /* How players know it. */
    bool has_twins;       /* and so a sphere, with words and unfolding; or else it is flat */
    tri_kind counterpart; /* a game of twins and a flat game that is a special case of it */
    tri_style style;      /* for a record that names none */
    const char *title, *about;
    const char *drawn;       /* why a full board has no winner; NULL if it always has one */
    const char *short_title; /* beside a size, where no style can be meant */

    const char *restyled[3];  /* by style: the news that the links have changed, or NULL */
    const tri_goal *goals[2]; /* Black's and White's */
    const tri_guide *guide;
    void (*refuse_size)(const char *size, int least, int most, tri_error *error);
    /* Says what a way from that point would join, or has joined if no more stones are needed.
     * NULL where there are neither counts nor twins. */
    void (*describe_way)(const tri_board *board, tri_colour colour, int needed, int from,
                         tri_buffer *line);

    /* Records and other programs. */
    const char *sgf_name, *extension;
    bool foreign_records; /* others write its SGF too, and know of no styles */
    bool foreign_links;   /* HexWorld can show it */
    bool foreign_engines; /* they play it without being told which game it is */
} tri_rules;

#define TRI_DECLARE_RULES(KIND, name) extern const tri_rules tri_rules_##name;
TRI_GAMES(TRI_DECLARE_RULES)

/* A kind that is none gets the default game's. */
const tri_rules *tri_rules_of(tri_kind kind);

bool tri_is_kind(int kind);

/* The game that a misère game reverses; any other kind stays. */
tri_kind tri_plain_kind(tri_kind kind);

/* All kinds by index from 0, with the misère games last; false past the end. */
bool tri_nth_kind(int index, tri_kind *kind);

/* The plain games by kind, and then NULL. */
extern const char *const tri_kind_names[];

/* In the player's language, to stand alone and never inside a sentence. */
const char *tri_kind_title(tri_kind kind);

/* A size as options and files have it, "7" or "7x5" for 7 columns and 5 rows, and the way back.
 * That also takes a colon or × for the x, and does not ask whether any game has the size. */
typedef struct tri_size_text {
    char text[24];
} tri_size_text;
tri_size_text tri_size_name(int size);
bool tri_size_parse(const char *text, int *size);

static inline bool tri_size_is_oblong(int size)
{
    return tri_size_columns(size) != tri_size_rows(size);
}

/* "Hex, size 7x5" in the player's language. */
void tri_describe_board(tri_kind kind, int size, tri_buffer *text);

bool tri_kind_has_size(tri_kind kind, int size, tri_error *error);

/* Why that board has no swap rule, or NULL. */
const char *tri_lack_of_swap(int size);

#endif
