/* The inside of a collection, for importing and for saving into one. */
#ifndef TRI_COLLECTION_INTERNAL_H
#define TRI_COLLECTION_INTERNAL_H

#include "links.h"
#include "sgf_internal.h"
#include "sgf_reader.h"

struct tri_collection {
    tri_sgf_source source;
    tri_buffer summaries;
    struct tri_collection_entry *entries;
    int count, capacity;
    bool has_content; /* some game has a header or stones, and is more than stray brackets */
    int skipped_line; /* the first outside the games that seems to hold moves, or 0 */
    bool may_be_y;    /* as in an outline */
    bool is_link;
    bool is_one_line; /* of links or moves, so that messages name no line */
    tri_link_report links;
    /* For a list of moves: */
    bool is_list;
    tri_buffer other_reading; /* as SGF, if another board fits too */
};

/* Finds the games in the collection's source. */
bool tri_collection_list(tri_collection *collection, tri_error *error);

void tri_collection_outline(const tri_collection *collection, int index, tri_sgf_outline *outline);

typedef enum tri_text_doubt {
    TRI_TEXT_SURE,
    TRI_TEXT_UNDECLARED, /* it is not UTF-8 and names no other encoding, so it is read as Latin-1 */
    TRI_TEXT_INVALID     /* some of its bytes are no characters of its encoding */
} tri_text_doubt;

tri_text_doubt tri_collection_doubt(const tri_collection *collection,
                                    const tri_sgf_outline *outline);

#endif
