/* A position as the network is shown it: the graph, and for each node the learned rows that it
 * starts from. All is from the side of the player to move. */
#ifndef TRI_SURVEY_H
#define TRI_SURVEY_H

#include "distance.h"

/* The four ways in which loops are measured. */
enum { TRI_OWN, TRI_RIVAL, TRI_OWN_BRIDGING, TRI_RIVAL_BRIDGING, TRI_MEASURES };

/* Where each kind of feature starts among the learned rows, and how many steps the kinds have. */
enum {
    TRI_STEPS = 12,
    TRI_SLACKS = TRI_MAX_SLACK + 1,
    TRI_FEATURE_PATTERN = 0,
    TRI_FEATURE_SLACK = TRI_FEATURE_PATTERN + TRI_PATTERNS,
    TRI_FEATURE_GROUP = TRI_FEATURE_SLACK + TRI_MEASURES * TRI_SLACKS,
    TRI_FEATURE_LEAST = TRI_FEATURE_GROUP + 2 * TRI_STEPS,
    TRI_FEATURE_LEAD = TRI_FEATURE_LEAST + TRI_MEASURES * TRI_STEPS,
    TRI_FEATURE_ROOM = TRI_FEATURE_LEAD + 2 * TRI_STEPS,
    TRI_FEATURES = TRI_FEATURE_ROOM + TRI_STEPS,

    TRI_POINT_FEATURES = 1 + TRI_MEASURES,
    TRI_SHARED_FEATURES = TRI_MEASURES + 3
};

typedef struct tri_survey {
    tri_graph graph;
    tri_distances distances[TRI_MEASURES];
    int16_t features[TRI_MAX_MOVES][TRI_POINT_FEATURES]; /* a group has only the first */
    int16_t shared[TRI_SHARED_FEATURES];                 /* every node has these too */
} tri_survey;

/* False, with only graph.winner set, if a player has connected. */
bool tri_survey_take(tri_survey *survey, const tri_field *field);

/* Stores the moves with which TRI_OWN or TRI_RIVAL would connect, up to two, and counts those. */
int tri_survey_wins(const tri_survey *survey, int measure, int moves[2]);

static inline int tri_survey_feature_count(const tri_survey *survey, int node)
{
    return node < survey->graph.empty_count ? TRI_POINT_FEATURES : 1;
}

#endif
