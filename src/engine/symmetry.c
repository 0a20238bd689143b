/* Where one move's ring goes decides where its neighbours' rings go, and so all the rest. So each
 * place for the first ring is tried, and followed until something does not fit. */
#include "symmetry.h"

#include <string.h>

/* Slot i of a ring goes to slot offset + way * i of this move's. A way of 0 is not yet known. */
typedef struct image {
    int16_t move;
    int8_t offset, way;
} image;

static int wrap(int slot, int degree)
{
    return (slot % degree + degree) % degree;
}

static image image_of_neighbour(const tri_adjacency *adjacency, int move, image own, int slot)
{
    const tri_slot *from = &adjacency->ring[move][slot];
    const tri_slot *to =
        &adjacency->ring[own.move][wrap(own.offset + own.way * slot, adjacency->degree[move])];
    /* An odd point's ring runs the other way round than the even one's, which is what is kept. */
    int way = (from->point ^ to->point) & 1 ? -own.way : own.way;
    int target = tri_move_of(to->point);
    return (image){(int16_t)target,
                   (int8_t)wrap(to->back - way * from->back, adjacency->degree[target]),
                   (int8_t)way};
}

static bool follow(const tri_field *field, image first, image *images)
{
    const tri_adjacency *adjacency = field->adjacency;
    int16_t queue[TRI_MAX_MOVES] = {0};
    memset(images, 0, adjacency->move_count * sizeof *images);
    images[0] = first;
    for (int next = 0, count = 1; next < count; next++) {
        int move = queue[next];
        if (adjacency->degree[move] != adjacency->degree[images[move].move] ||
            field->colours[move] != field->colours[images[move].move])
            return false;
        for (int slot = 0; slot < adjacency->degree[move]; slot++) {
            image wanted = image_of_neighbour(adjacency, move, images[move], slot);
            int neighbour = tri_move_of(adjacency->ring[move][slot].point);
            if (!images[neighbour].way) {
                images[neighbour] = wanted;
                queue[count++] = (int16_t)neighbour;
            } else if (memcmp(&images[neighbour], &wanted, sizeof wanted) != 0) {
                return false;
            }
        }
    }
    return true;
}

void tri_find_likes(const tri_field *field, int16_t *likes)
{
    const tri_adjacency *adjacency = field->adjacency;
    for (int move = 0; move < adjacency->move_count; move++)
        likes[move] = (int16_t)move;
    for (int target = 0; target < adjacency->move_count; target++)
        for (int turn = 0; turn < 2 * adjacency->degree[target]; turn++) {
            image images[TRI_MAX_MOVES];
            image first = {(int16_t)target, (int8_t)(turn / 2), (int8_t)(turn % 2 ? -1 : 1)};
            if (!follow(field, first, images))
                continue;
            for (int move = 0; move < adjacency->move_count; move++)
                if (images[move].move < likes[move])
                    likes[move] = images[move].move;
        }
}
