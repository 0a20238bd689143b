/* The value of one option. */
#ifndef TRI_OPTION_VALUES_H
#define TRI_OPTION_VALUES_H

#include "options.h"
#include "text_buffer.h"

/* Stores the value, if the option allows it. */
bool tri_option_set(const tri_option *option, const char *text);

/* Adds what the option allows, such as "hex, diamond or tile" or "a whole number from 1 to 6". */
void tri_option_describe(const tri_option *option, tri_buffer *text);

/* Adds the option's line of --help. */
void tri_option_explain(const tri_option *option, tri_buffer *text);

#endif
