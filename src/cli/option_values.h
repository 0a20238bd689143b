/* The value of one option. */
#ifndef TRI_OPTION_VALUES_H
#define TRI_OPTION_VALUES_H

#include "options.h"
#include "text_buffer.h"

/* Stores the value, if the option allows it. */
bool tri_option_set(const tri_option *option, const char *text);

/* Adds a sentence on what the option takes, and that this is not `value`, unless that is NULL. */
void tri_option_refuse(const tri_option *option, const char *value, tri_buffer *text);

/* Adds the option's line of --help. */
void tri_option_explain(const tri_option *option, tri_buffer *text);

#endif
