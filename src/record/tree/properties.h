/* The properties that a node keeps as SGF text, because the game itself does not need them. A name
 * is in capitals, and `names` have spaces between. */
#ifndef TRI_PROPERTIES_H
#define TRI_PROPERTIES_H

#include "sgf_scanner.h"

#include <tri/game.h>

/* A scanner that gives each of their values in turn, and holds until they change. */
tri_sgf_scanner tri_node_properties(const tri_node *node);
bool tri_property_is(const tri_sgf_scanner *scanner, const char *names);

/* Adds a property's first value as one line of text, if the node has it. */
void tri_node_property(const tri_node *node, const char *name, tri_buffer *text);

/* False if the node lacks the property, or its value is no number in that range. */
bool tri_node_number(const tri_node *node, const char *name, double min, double max,
                     double *number);

/* Gives the property that one value, or removes it if that is "". */
bool tri_node_set_property(tri_node *node, const char *name, const char *text, tri_error *error);

/* Removes the properties with these names, and adds `sgf`, such as "TR[a1][b2]SQ[c3]". */
bool tri_node_replace_properties(tri_node *node, const char *names, const tri_buffer *sgf,
                                 tri_error *error);

/* Adds the properties with these names to `sgf`. */
void tri_node_copy_properties(const tri_node *node, const char *names, tri_buffer *sgf);

#endif
