/* The network's inner loops. A file that includes this first defines LANES, the floats in a vector;
 * BLOCK, the rows whose sums fit in the registers; TARGET, the attributes of each function; and
 * GREATER(a, b), the larger in each lane. */
#include "net.h"

typedef float lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

enum { VECTORS = TRI_WIDTH / LANES, HALF = VECTORS / 2, HALF_BLOCK = (BLOCK + 1) / 2 };

#define UNROLLED _Pragma("GCC unroll 16")

TARGET static inline void add_row(lanes *sum, const float *row)
{
    UNROLLED
    for (int v = 0; v < VECTORS; v++)
        sum[v] += ((const lanes *)row)[v];
}

TARGET static inline void store_row(float *row, const lanes *value)
{
    UNROLLED
    for (int v = 0; v < VECTORS; v++)
        ((lanes *)row)[v] = value[v];
}

TARGET static inline void raise_half(lanes *most, const float *half)
{
    UNROLLED
    for (int v = 0; v < HALF; v++)
        most[v] = GREATER(most[v], ((const lanes *)half)[v]);
}

TARGET static void embed(const tri_weights *weights, const tri_features *features, tri_row *state)
{
    lanes shared[VECTORS] = {{0}};
    for (int i = 0; i < TRI_SHARED_FEATURES; i++)
        add_row(shared, weights->features[features->shared[i]]);
    for (int node = 0; node < features->graph.node_count; node++) {
        lanes sum[VECTORS] = {{0}};
        add_row(sum, (const float *)shared);
        for (int i = 0; i < tri_features_count(features, node); i++)
            add_row(sum, weights->features[features->of_node[node][i]]);
        store_row(state[node], sum);
    }
}

/* Also starts each node's input, with the ReLU of its row. */
TARGET static void pool(const tri_graph *graph, tri_row *state, float (*inputs)[TRI_INPUT],
                        float *result)
{
    const lanes zero = {0};
    lanes whole[VECTORS] = {{0}};
    int count = graph->node_count;
    for (int node = 0; node < count; node++) {
        UNROLLED
        for (int v = 0; v < VECTORS; v++) {
            lanes positive = GREATER(((const lanes *)state[node])[v], zero);
            ((lanes *)inputs[node])[v] = positive;
            if (v < HALF)
                whole[v] += positive;
            else
                whole[v] = GREATER(whole[v], positive);
        }
    }
    UNROLLED
    for (int v = 0; v < HALF; v++)
        whole[v] /= (float)count;
    store_row(result, whole);
}

/* Completes each node's input, and adds `shift` to its row. */
TARGET static void gather(const tri_graph *graph, const float *shift, tri_row *state,
                          float (*inputs)[TRI_INPUT])
{
    const tri_lists *links = &graph->links;
    const tri_lists *bridges = &graph->bridges;
    for (int node = 0; node < graph->node_count; node++) {
        lanes sum[VECTORS] = {{0}};
        lanes most[VECTORS] = {{0}};
        for (int k = links->start[node]; k < links->start[node + 1]; k++) {
            add_row(sum, inputs[links->vertices[k] >> 1]);
            raise_half(most, inputs[links->vertices[k] >> 1]);
        }
        for (int k = bridges->start[node]; k < bridges->start[node + 1]; k++)
            raise_half(most + HALF, inputs[bridges->vertices[k] >> 1] + TRI_HALF);
        float damping = tri_net_damping(tri_lists_count(links, node));
        UNROLLED
        for (int v = 0; v < VECTORS; v++)
            sum[v] *= damping;
        store_row(inputs[node] + TRI_WIDTH, sum);
        store_row(inputs[node] + 2 * TRI_WIDTH, most);
        add_row((lanes *)state[node], shift);
    }
}

TARGET __attribute__((always_inline)) static inline void multiply_rows(const tri_product *product,
                                                                       int first, int count)
{
    const ptrdiff_t row_step = product->left_row_step;
    const float *left = product->left + first * row_step;
    const float *right = product->right;
    lanes sums[BLOCK][VECTORS];
    UNROLLED
    for (int r = 0; r < count; r++) {
        UNROLLED
        for (int v = 0; v < VECTORS; v++)
            sums[r][v] = ((const lanes *)(product->out + (first + r) * product->out_step))[v];
    }
    for (int k = 0; k < product->depth; k++) {
        UNROLLED
        for (int r = 0; r < count; r++) {
            UNROLLED
            for (int v = 0; v < VECTORS; v++)
                sums[r][v] += left[r * row_step] * ((const lanes *)right)[v];
        }
        left += product->left_column_step;
        right += product->right_step;
    }
    UNROLLED
    for (int r = 0; r < count; r++)
        store_row(product->out + (first + r) * product->out_step, sums[r]);
}

TARGET static void multiply(const tri_product *product)
{
    const tri_product copy = *product; /* so that the stores cannot alias it */
    int row = 0;
    for (; row + BLOCK <= copy.rows; row += BLOCK)
        multiply_rows(&copy, row, BLOCK);
    for (; row + HALF_BLOCK <= copy.rows; row += HALF_BLOCK)
        multiply_rows(&copy, row, HALF_BLOCK);
    for (; row < copy.rows; row++)
        multiply_rows(&copy, row, 1);
}
