/* The network's layers, in integers. */
#include "kernel_vectors.h"

#include <string.h>

enum {
    VECTORS = sizeof(tri_fixed_row) / BYTES,
    PLACE_BYTES = 8, /* the most that an address scales an index by */
    INPUT_STEP = TRI_STATE_UNIT / TRI_INPUT_UNIT,
    SUM_BITS = 4 /* that a product has more than a row */
};
_Static_assert(TRI_INPUT_UNIT *TRI_WEIGHT_UNIT == TRI_STATE_UNIT << SUM_BITS, "units");

typedef int16_t input_row[TRI_INPUT];
typedef uint8_t byte_row[TRI_INPUT];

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

/* Kept out of line, where it takes no registers from the games that have no extras. */
TARGET __attribute__((noinline)) static void
embed_extras(const tri_fixed_row *rows, const tri_features *features, tri_fixed_row *state)
{
    for (int i = 0; i < features->extra_count; i++)
        for (int node = 0; node < features->graph.node_count; node++)
            for (int v = 0; v < VECTORS; v++)
                ((shorts *)state[node])[v] += vector_of(rows[features->extras[i][node]], v);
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

INLINED void round_part(uint8_t *bytes, const shorts *part)
{
    shorts rounded[VECTORS];
    UNROLLED
    for (int v = 0; v < VECTORS; v++)
        rounded[v] = (part[v] + INPUT_STEP / 2) / INPUT_STEP;
    store_bytes(bytes, rounded);
}

/* Completes the node's input, in `bytes` and with `keep` in `inputs` too. */
INLINED void gather(const tri_graph *graph, int node, const uint16_t *near, input_row *inputs,
                    bool keep, uint8_t *bytes)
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
        sum[v] = lesser(damped, (shorts){0} + TRI_CEILING);
        most[v] = join_halves(most[v], across[v], v);
        if (keep) {
            ((shorts *)inputs[node])[VECTORS + v] = sum[v];
            ((shorts *)inputs[node])[2 * VECTORS + v] = most[v];
        }
    }
    round_part(bytes, (const shorts *)inputs[node]);
    round_part(bytes + TRI_WIDTH, sum);
    round_part(bytes + 2 * TRI_WIDTH, most);
}

INLINED void mix_pool(const tri_fixed_pool *weights, const int16_t *pooled, tri_sums out)
{
    tri_sums sums;
    memcpy(sums, weights->bias, sizeof sums);
    for (int k = 0; k < TRI_WIDTH; k++) {
        ROLLED
        for (int i = 0; i < TRI_WIDTH; i++)
            sums[i] += pooled[k] * weights->mix[k][i];
    }
    memcpy(out, sums, sizeof sums);
}

INLINED shorts in_state_unit(shorts sum)
{
    return (shorts)((signed_shorts)sum >> SUM_BITS);
}

INLINED void mix_rows(const tri_row_quad *matrix, const int16_t *shift, byte_row *inputs,
                      tri_fixed_row *state, int count)
{
    shorts sums[BLOCK][2 * VECTORS];
    UNROLLED
    for (int r = 0; r < count; r++) {
        UNROLLED
        for (int v = 0; v < 2 * VECTORS; v++)
            sums[r][v] = (shorts){0} + (1 << (SUM_BITS - 1));
    }
    for (int k = 0; k < TRI_INPUT / 4; k++) {
        UNROLLED
        for (int v = 0; v < 2 * VECTORS; v++) {
            shorts weights = ((const shorts *)matrix[k])[v];
            UNROLLED
            for (int r = 0; r < count; r++) {
                uint32_t quad;
                memcpy(&quad, inputs[r] + 4 * k, sizeof quad);
                sums[r][v] = add_products(sums[r][v], (shorts)((words){0} + quad), weights);
            }
        }
    }
    UNROLLED
    for (int r = 0; r < count; r++) {
        UNROLLED
        for (int v = 0; v < VECTORS; v++) {
            words crossed = (words)sums[r][VECTORS + v];
            ((shorts *)state[r])[v] += vector_of(shift, v) + in_state_unit(sums[r][v]) +
                                       in_state_unit((shorts)(crossed << 16 | crossed >> 16));
        }
    }
}

/* The rows after the last node's are worked on too, and never read. */
TARGET static void mix(const tri_row_quad *matrix, const tri_sums pooled, byte_row *inputs,
                       tri_fixed_row *state, int count)
{
    tri_fixed_row shift;
    for (int i = 0; i < TRI_WIDTH; i++)
        shift[i] = (int16_t)((pooled[i] + TRI_POOL_UNIT / 2) >> TRI_POOL_BITS);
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
    _Alignas(64) byte_row bytes[TRI_MAX_ROWS];
    memset(bytes + count, 0, (TRI_ROW_BLOCK - 1) * sizeof *bytes);
    embed(net->fixed.features, features, state);
    embed_extras(net->fixed.features, features, state);
    for (int layer = 0;; layer++, trace += keep) {
        pool(count, state, trace);
        mix_pool(&net->fixed.pools[layer], trace->pool, hidden);
        if (layer == net->weights.layer_count)
            break;
        for (int node = 0; node < count; node++)
            gather(graph, node, near + node * 2 * TRI_NEAR, trace->inputs, keep, bytes[node]);
        mix(net->fixed.layers[layer], hidden, bytes, state, count);
    }
}
