/* The network's layers, in integers. */
#include "kernel_vectors.h"

#include <string.h>

enum {
    VECTORS = sizeof(tri_fixed_row) / BYTES,
    LOW = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__, /* the column of two in a word's low half */
    PLACE_BYTES = 8                               /* the most that an address scales an index by */
};

typedef int16_t input_row[TRI_INPUT];

/* The sum of more rows than fit in 16 bits. */
typedef struct long_sum {
    words both, high;
} long_sum;

INLINED shorts vector_of(const int16_t *row, int v)
{
    return ((const shorts *)row)[v];
}

INLINED const int16_t *row_at(input_row *inputs, uint16_t place)
{
    return (const int16_t *)((const char *)inputs + (size_t)place * PLACE_BYTES);
}

/* Vector v of the row that has the first half of one row and the second half of another. */
INLINED shorts join_halves(shorts first, shorts second, int v)
{
    static const tri_fixed_row mask = {-1, -1, -1, -1, -1, -1, -1, -1,
                                       -1, -1, -1, -1, -1, -1, -1, -1};
    if (VECTORS > 1)
        return 2 * v < VECTORS ? first : second;
    return (first & vector_of(mask, v)) | (second & ~vector_of(mask, v));
}

INLINED void add_long(long_sum *sum, shorts row)
{
    sum->both += (words)row;
    sum->high += (words)row >> 16;
}

INLINED shorts scale_long(long_sum sum, uint32_t factor)
{
    words low = ((sum.both - (sum.high << 16)) * factor + TRI_SCALE_UNIT / 2) >> TRI_SCALE_BITS;
    words high = (sum.high * factor + TRI_SCALE_UNIT / 2) >> TRI_SCALE_BITS;
    return (shorts)(low | high << 16);
}

INLINED void embed(const tri_fixed_row *rows, const tri_features *features, tri_fixed_row *state)
{
    const int empty_count = features->graph.empty_count;
    const int node_count = features->graph.node_count;
    UNROLLED
    for (int v = 0; v < VECTORS; v++) {
        shorts shared = {0};
        for (int i = 0; i < TRI_SHARED_FEATURES; i++)
            shared += vector_of(rows[features->shared[i]], v);
        for (int node = 0; node < empty_count; node++) {
            shorts sum = shared;
            UNROLLED
            for (int i = 0; i < TRI_POINT_FEATURES; i++)
                sum += vector_of(rows[features->of_node[node][i]], v);
            ((shorts *)state[node])[v] = sum;
        }
        for (int node = empty_count; node < node_count; node++)
            ((shorts *)state[node])[v] = shared + vector_of(rows[features->of_node[node][0]], v);
    }
}

/* Also starts each node's input, with the ReLU of its row. */
INLINED void pool(int count, tri_fixed_row *state, tri_layer_trace *trace)
{
    const shorts zero = {0};
    UNROLLED
    for (int v = 0; v < VECTORS; v++) {
        long_sum sum = {{0}, {0}};
        shorts most = zero;
        for (int node = 0; node < count; node++) {
            shorts positive = lesser(greater(vector_of(state[node], v), zero), zero + TRI_CEILING);
            ((shorts *)trace->inputs[node])[v] = positive;
            add_long(&sum, positive);
            most = greater(most, positive);
        }
        ((shorts *)trace->inputs[count])[v] = zero;
        ((shorts *)trace->pool)[v] = join_halves(scale_long(sum, TRI_SCALE_UNIT / count), most, v);
    }
}

/* Completes the node's input. */
INLINED void gather(const tri_graph *graph, int node, const uint16_t *near, input_row *inputs)
{
    const int16_t *links = graph->links.vertices + graph->links.start[node];
    const int16_t *bridges = graph->bridges.vertices + graph->bridges.start[node];
    const int link_count = tri_lists_count(&graph->links, node);
    const int bridge_count = tri_lists_count(&graph->bridges, node);
    shorts sum[VECTORS];
    shorts most[VECTORS];
    shorts across[VECTORS];
    UNROLLED
    for (int v = 0; v < VECTORS; v++) {
        sum[v] = most[v] = vector_of(row_at(inputs, near[0]), v);
        across[v] = vector_of(row_at(inputs, near[TRI_NEAR]), v);
        UNROLLED
        for (int k = 1; k < TRI_NEAR; k++) {
            sum[v] += vector_of(row_at(inputs, near[k]), v);
            most[v] = greater(most[v], vector_of(row_at(inputs, near[k]), v));
            across[v] = greater(across[v], vector_of(row_at(inputs, near[TRI_NEAR + k]), v));
        }
    }
    for (int k = TRI_NEAR; k < bridge_count; k++) {
        UNROLLED
        for (int v = 0; v < VECTORS; v++)
            across[v] = greater(across[v], vector_of(inputs[bridges[k] >> 1], v));
    }
    UNROLLED
    for (int v = 0; v < VECTORS; v++) {
        shorts damped = (sum[v] + 2) >> 2;
        if (link_count > TRI_NEAR) {
            long_sum all = {{0}, {0}};
            add_long(&all, sum[v]);
            for (int k = TRI_NEAR; k < link_count; k++) {
                add_long(&all, vector_of(inputs[links[k] >> 1], v));
                most[v] = greater(most[v], vector_of(inputs[links[k] >> 1], v));
            }
            damped = scale_long(all, tri_net_damping(link_count));
        }
        ((shorts *)inputs[node])[VECTORS + v] = damped;
        ((shorts *)inputs[node])[2 * VECTORS + v] = join_halves(most[v], across[v], v);
    }
}

/* Adds two numbers of an input, times their rows of a matrix. */
INLINED void add_pair(words *sums, const int16_t *numbers, const void *row_pair)
{
    uint32_t pair;
    memcpy(&pair, numbers, sizeof pair);
    UNROLLED
    for (int v = 0; v < 2 * VECTORS; v++)
        sums[v] = add_products(sums[v], (words){0} + pair, ((const words *)row_pair)[v]);
}

INLINED void mix_pool(const tri_fixed_pool *weights, const int16_t *pooled, words *sums)
{
    UNROLLED
    for (int v = 0; v < 2 * VECTORS; v++)
        sums[v] = ((const words *)weights->bias)[v];
    for (int k = 0; k < TRI_WIDTH / 2; k++)
        add_pair(sums, pooled + 2 * k, weights->mix[k]);
}

INLINED void mix_rows(const tri_row_pair *matrix, const words *shift, input_row *inputs,
                      tri_fixed_row *state, int count)
{
    words sums[BLOCK][2 * VECTORS];
    UNROLLED
    for (int r = 0; r < count; r++) {
        UNROLLED
        for (int v = 0; v < 2 * VECTORS; v++)
            sums[r][v] = shift[v] + TRI_MIX_UNIT / 2;
    }
    for (int k = 0; k < TRI_INPUT / 2; k++) {
        UNROLLED
        for (int r = 0; r < count; r++)
            add_pair(sums[r], inputs[r] + 2 * k, matrix[k]);
    }
    UNROLLED
    for (int r = 0; r < count; r++) {
        UNROLLED
        for (int v = 0; v < VECTORS; v++) {
            words low = sums[r][LOW * VECTORS + v] >> TRI_MIX_BITS;
            words high = sums[r][!LOW * VECTORS + v] << (16 - TRI_MIX_BITS);
            ((shorts *)state[r])[v] += (shorts)((low & 0xFFFFU) | (high & 0xFFFF0000U));
        }
    }
}

/* The rows after the last node's are worked on too, and never read. */
TARGET static void mix(const tri_row_pair *matrix, const words *shift, input_row *inputs,
                       tri_fixed_row *state, int count)
{
    int row = 0;
    for (; count - row > BLOCK / 2; row += BLOCK)
        mix_rows(matrix, shift, inputs + row, state + row, BLOCK);
    if (row < count)
        mix_rows(matrix, shift, inputs + row, state + row, BLOCK / 2);
}

TARGET static void run(const tri_net *net, const tri_features *features, tri_layer_trace *trace,
                       bool keep, tri_fixed_row *state, tri_sums hidden)
{
    const tri_graph *graph = &features->graph;
    const int count = graph->node_count;
    uint16_t near[TRI_MAX_MOVES * 2 * TRI_NEAR]; /* where their inputs start, in PLACE_BYTES */
    for (int i = 0; i < count * 2 * TRI_NEAR; i++)
        near[i] = (uint16_t)((graph->near[i] >> 1) * (int)(sizeof(input_row) / PLACE_BYTES));
    embed(net->fixed.features, features, state);
    words shift[2 * VECTORS];
    for (int layer = 0;; layer++, trace += keep) {
        pool(count, state, trace);
        mix_pool(&net->fixed.pools[layer], trace->pool, shift);
        if (layer == net->weights.layer_count)
            break;
        for (int node = 0; node < count; node++)
            gather(graph, node, near + node * 2 * TRI_NEAR, trace->inputs);
        mix(net->fixed.layers[layer], shift, trace->inputs, state, count);
    }
    memcpy(hidden, shift, sizeof shift);
}
