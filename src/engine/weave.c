#include "weave.h"

#include <string.h>

enum {
    FIRST_GROUP_VERTEX = 2 * TRI_WEAVE_EMPTIES,
    WIN_PAIR = 1, /* every group shares it with its mirror group */
    OR_DEPTH = 4  /* the most semi connections in a full one */
};

static tri_carrier both(tri_carrier a, tri_carrier b)
{
    return (tri_carrier){a.low & b.low, a.high & b.high};
}

static bool is_empty(tri_carrier a)
{
    return (a.low | a.high) == 0;
}

static bool within(tri_carrier a, tri_carrier b)
{
    return ((a.low & ~b.low) | (a.high & ~b.high)) == 0;
}

static int size_of(tri_carrier a)
{
    return __builtin_popcountll(a.low) + __builtin_popcountll(a.high);
}

static bool holds_any(const tri_carrier *list, int count, tri_carrier carrier)
{
    for (int i = 0; i < count; i++)
        if (within(list[i], carrier))
            return true;
    return false;
}

static int vertex_of(int group)
{
    return FIRST_GROUP_VERTEX + 2 * group;
}

static int group_of(int vertex)
{
    return (vertex - FIRST_GROUP_VERTEX) >> 1;
}

/* An empty end may not lie in a carrier of its own connection. */
static tri_carrier end_bit(int vertex)
{
    return vertex < FIRST_GROUP_VERTEX ? tri_carrier_of(vertex >> 1) : (tri_carrier){0};
}

static bool is_over(const tri_weave *weave)
{
    return weave->wins || (weave->to_move && weave->threatens);
}

static void file_pair(tri_weave *weave, int group, int vertex, int pair)
{
    weave->pair_of[group][vertex] = (int16_t)pair;
    weave->ends[group][weave->end_count[group]++] = (int16_t)vertex;
}

/* NULL if there is no room. */
static inline tri_pair *open_pair(tri_weave *weave, int group, int vertex)
{
    if (weave->pair_of[group][vertex])
        return &weave->pairs[weave->pair_of[group][vertex]];
    if (weave->pair_count == TRI_WEAVE_PAIRS || vertex == vertex_of(group))
        return NULL;
    file_pair(weave, group, vertex, weave->pair_count);
    if (vertex >= FIRST_GROUP_VERTEX)
        file_pair(weave, group_of(vertex), vertex_of(group) ^ (vertex & 1), weave->pair_count);
    tri_pair *pair = &weave->pairs[weave->pair_count++];
    pair->full_count = pair->semi_count = pair->used_count = 0;
    return pair;
}

static void announce(tri_weave *weave, int group, int vertex, tri_carrier carrier, bool full)
{
    if (weave->news_count < TRI_WEAVE_NEWS)
        weave->news[weave->news_count++] =
            (tri_news){carrier, (int16_t)group, (int16_t)vertex, full};
}

static void drop_semis_round(tri_pair *pair, tri_carrier carrier)
{
    int kept = 0;
    for (int i = 0; i < pair->semi_count; i++) {
        pair->semis[kept] = pair->semis[i];
        kept += !within(carrier, pair->semis[i]);
    }
    pair->semi_count = (uint8_t)kept;
}

static void drop_fulls_round(tri_pair *pair, tri_carrier carrier)
{
    int kept = 0;
    int used = 0;
    for (int i = 0; i < pair->full_count; i++)
        if (!within(carrier, pair->fulls[i])) {
            pair->fulls[kept++] = pair->fulls[i];
            used += i < pair->used_count;
        }
    pair->full_count = (uint8_t)kept;
    pair->used_count = (uint8_t)used;
}

static void add_full(tri_weave *weave, int group, int vertex, tri_carrier carrier)
{
    tri_pair *pair = open_pair(weave, group, vertex);
    if (!pair || holds_any(pair->fulls, pair->full_count, carrier) || is_over(weave))
        return;
    if (pair == &weave->pairs[WIN_PAIR]) {
        weave->wins = true;
        weave->needed = carrier;
        return;
    }
    drop_fulls_round(pair, carrier);
    if (pair->full_count >= TRI_WEAVE_FULLS)
        return;
    drop_semis_round(pair, carrier);
    pair->fulls[pair->full_count++] = carrier;
    announce(weave, group, vertex, carrier, true);
}

/* The OR rule. Some further carrier must lack the first move that is still common, so only those
 * are tried. */
static void combine(tri_weave *weave, int group, int vertex, const tri_carrier *semis, int count,
                    tri_carrier common, tri_carrier all, int depth)
{
    const tri_pair *pair = &weave->pairs[weave->pair_of[group][vertex]];
    tri_carrier first = {common.low & -common.low, common.low ? 0 : common.high & -common.high};
    for (int i = 0; i < count; i++) {
        if (tri_carriers_meet(semis[i], first))
            continue;
        tri_carrier left = both(common, semis[i]);
        tri_carrier wider = tri_carrier_or(all, semis[i]);
        if (is_empty(left))
            add_full(weave, group, vertex, wider);
        else if (depth > 1 && !holds_any(pair->fulls, pair->full_count, wider))
            combine(weave, group, vertex, semis, count, left, wider, depth - 1);
    }
}

static void try_or(tri_weave *weave, int group, int vertex, const tri_pair *pair,
                   tri_carrier carrier)
{
    tri_carrier common = carrier;
    for (int i = 0; i < pair->semi_count; i++)
        common = both(common, pair->semis[i]);
    if (!is_empty(common) || pair->full_count >= TRI_WEAVE_FULLS)
        return;
    tri_carrier semis[TRI_WEAVE_SEMIS]; /* a copy, as a new full connection drops some */
    memcpy(semis, pair->semis, sizeof semis);
    combine(weave, group, vertex, semis, pair->semi_count, carrier, carrier, OR_DEPTH - 1);
}

/* In a list that is full, the largest carrier makes way for a smaller one. */
static bool keep_semi(tri_pair *pair, tri_carrier carrier)
{
    if (pair->semi_count < TRI_WEAVE_SEMIS) {
        pair->semis[pair->semi_count++] = carrier;
        return true;
    }
    int largest = -1;
    int most = size_of(carrier);
    for (int i = 0; i < pair->semi_count; i++) {
        int size = size_of(pair->semis[i]);
        largest = size > most ? i : largest;
        most = size > most ? size : most;
    }
    if (largest >= 0)
        pair->semis[largest] = carrier;
    return largest >= 0;
}

static void note_threat(tri_weave *weave, tri_carrier carrier, int key)
{
    if (is_over(weave) || within(weave->common, carrier))
        return;
    if (!weave->threatens)
        weave->key = key;
    weave->threatens = true;
    weave->common = both(weave->common, carrier);
    weave->needed = tri_carrier_or(weave->needed, carrier);
    weave->wins = is_empty(weave->common);
}

/* The key matters only in a threat. */
static void add_semi(tri_weave *weave, int group, int vertex, tri_carrier carrier, int key)
{
    tri_pair *pair = open_pair(weave, group, vertex);
    if (!pair || holds_any(pair->fulls, pair->full_count, carrier) ||
        holds_any(pair->semis, pair->semi_count, carrier))
        return;
    drop_semis_round(pair, carrier);
    try_or(weave, group, vertex, pair, carrier);
    bool kept = keep_semi(pair, carrier);
    if (pair == &weave->pairs[WIN_PAIR])
        note_threat(weave, carrier, key);
    else if (kept && vertex >= FIRST_GROUP_VERTEX)
        announce(weave, group, vertex, carrier, false);
}

/* Goes on from a full connection's empty end, which becomes the key. */
static void extend_by_key(tri_weave *weave, const tri_news *news)
{
    int key = news->vertex >> 1;
    tri_carrier with_key = tri_carrier_or(news->carrier, tri_carrier_of(key));
    for (int i = 0; i < weave->near_count[key]; i++) {
        const tri_near *near = &weave->near[key][i];
        if (!tri_carriers_meet(news->carrier, tri_carrier_or(near->carrier, end_bit(near->vertex))))
            add_semi(weave, news->group, near->vertex ^ (news->vertex & 1),
                     tri_carrier_or(with_key, near->carrier), key);
    }
    for (int far = 0; far < 2 * weave->group_count; far++) {
        const tri_pair *pair = &weave->pairs[weave->pair_of[far >> 1][news->vertex ^ (far & 1)]];
        for (int i = 0; i < pair->used_count && far != 2 * news->group; i++)
            if (!tri_carriers_meet(news->carrier, pair->fulls[i]))
                add_semi(weave, news->group, FIRST_GROUP_VERTEX + far,
                         tri_carrier_or(with_key, pair->fulls[i]), key);
    }
}

/* A semi connection between groups is only carried on to points this close behind. */
static bool is_short(tri_carrier carrier)
{
    return is_empty(carrier);
}

/* Gives a full connection to an empty end to the groups that are joined to its own. */
static void extend_backwards(tri_weave *weave, const tri_news *news)
{
    tri_carrier taken = tri_carrier_or(news->carrier, end_bit(news->vertex));
    bool semis_too = is_short(news->carrier);
    for (int far = 0; far < 2 * weave->group_count; far++) {
        if (far >> 1 == news->group)
            continue;
        const tri_pair *pair = &weave->pairs[weave->pair_of[news->group][FIRST_GROUP_VERTEX + far]];
        int vertex = news->vertex ^ (far & 1);
        for (int i = 0; i < pair->used_count; i++)
            if (!tri_carriers_meet(taken, pair->fulls[i]))
                add_full(weave, far >> 1, vertex, tri_carrier_or(news->carrier, pair->fulls[i]));
        for (int i = 0; semis_too && i < pair->semi_count; i++)
            if (!tri_carriers_meet(taken, pair->semis[i]))
                add_semi(weave, far >> 1, vertex, tri_carrier_or(news->carrier, pair->semis[i]),
                         -1);
    }
}

/* Goes on from `group` through the group at `middle`. */
static void extend_through(tri_weave *weave, int group, int middle, const tri_news *news)
{
    int through = group_of(middle);
    for (int k = 0; k < weave->end_count[through]; k++) {
        int end = weave->ends[through][k];
        if (tri_carriers_meet(news->carrier, end_bit(end)) ||
            (!news->full && end >= FIRST_GROUP_VERTEX))
            continue;
        const tri_pair *pair = &weave->pairs[weave->pair_of[through][end]];
        for (int i = 0; i < pair->used_count; i++) {
            if (tri_carriers_meet(news->carrier, pair->fulls[i]))
                continue;
            tri_carrier carrier = tri_carrier_or(news->carrier, pair->fulls[i]);
            if (news->full)
                add_full(weave, group, end ^ (middle & 1), carrier);
            else if (is_short(pair->fulls[i]))
                add_semi(weave, group, end ^ (middle & 1), carrier, -1);
        }
    }
}

/* False if a smaller connection has replaced it meanwhile. */
static bool take_up(tri_weave *weave, const tri_news *news)
{
    tri_pair *pair = &weave->pairs[weave->pair_of[news->group][news->vertex]];
    if (!news->full) {
        for (int i = 0; i < pair->semi_count; i++)
            if (within(news->carrier, pair->semis[i]))
                return true;
        return false;
    }
    /* Full connections keep their order, so this one is the next if it is still there. */
    if (pair->used_count == pair->full_count ||
        memcmp(&pair->fulls[pair->used_count], &news->carrier, sizeof news->carrier) != 0)
        return false;
    pair->used_count++;
    return true;
}

void tri_weave_start(tri_weave *weave, int group_count, bool to_move)
{
    weave->group_count = group_count;
    weave->to_move = to_move;
    weave->threatens = weave->wins = false;
    weave->key = -1;
    weave->common = (tri_carrier){UINT64_MAX, UINT64_MAX};
    weave->needed = (tri_carrier){0};
    weave->news_count = 0;
    /* Pair 0 stays empty, and stands for every pair that has not been opened. */
    weave->pair_count = WIN_PAIR + 1;
    memset(weave->pairs, 0, weave->pair_count * sizeof *weave->pairs);
    memset(weave->pair_of, 0, group_count * sizeof *weave->pair_of);
    for (int group = 0; group < group_count; group++) {
        weave->end_count[group] = 0;
        weave->pair_of[group][vertex_of(group) + 1] = WIN_PAIR;
    }
}

void tri_weave_touch(tri_weave *weave, int group, int vertex)
{
    add_full(weave, group, vertex, (tri_carrier){0});
}

void tri_weave_run(tri_weave *weave)
{
    for (int next = 0; next < weave->news_count && !is_over(weave); next++) {
        const tri_news *news = &weave->news[next];
        if (!take_up(weave, news))
            continue;
        if (news->vertex < FIRST_GROUP_VERTEX) {
            extend_by_key(weave, news);
            extend_backwards(weave, news);
        } else {
            extend_through(weave, news->group, news->vertex, news);
            extend_through(weave, group_of(news->vertex),
                           vertex_of(news->group) ^ (news->vertex & 1), news);
        }
    }
}
