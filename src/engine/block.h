/* Memory that starts on a cache line, as the network's rows must. */
#ifndef TRI_BLOCK_H
#define TRI_BLOCK_H

#include <stddef.h>

/* Zeros, or NULL without memory. Only tri_block_free can free it; freeing NULL does nothing. */
void *tri_block_new(size_t bytes);
void tri_block_free(void *block);

#endif
