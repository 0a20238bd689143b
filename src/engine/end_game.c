/* To the search all wins are alike, and so are all losses. To a person they are not. */
#include "mind.h"

enum { MOST_TRIED = 16, STUBBORN_VISITS = 30 };

/* The moves on a player's shortest loops; first those that are shortest with bridges too. */
static int list_loop_moves(tri_mind *mind, int measure, int *moves)
{
    tri_survey *survey = &mind->judges[0]->survey;
    tri_survey_take(survey, &mind->real);
    const tri_distances *plain = &survey->distances[measure];
    const tri_distances *bridging = &survey->distances[measure + TRI_OWN_BRIDGING];
    int count = 0;
    for (int detour = 0; detour < 2; detour++)
        for (int node = 0; node < survey->graph.empty_count && count < MOST_TRIED; node++)
            if (plain->through[node] == plain->least &&
                (bridging->through[node] > bridging->least) == detour)
                moves[count++] = survey->graph.move[node];
    return count;
}

static int finish(tri_mind *mind, int proved)
{
    int moves[MOST_TRIED];
    int count = list_loop_moves(mind, TRI_OWN, moves);
    for (int i = 0; i < count && !atomic_load(mind->halt); i++) {
        tri_field next = tri_field_after(&mind->real, moves[i]);
        if (moves[i] == proved || tri_judge_prove(mind->judges[0], &next)->proof == TRI_PROVED_LOSS)
            return moves[i];
    }
    return proved;
}

/* How many points the winner has to get right after that move. */
static int trouble_after(tri_mind *mind, int move)
{
    tri_field next = mind->real;
    tri_field_place(&next, move);
    const tri_verdict *verdict = tri_judge_prove(mind->judges[0], &next);
    return verdict->proof ? tri_set_count(&verdict->carrier) : TRI_MAX_MOVES;
}

static int resist(tri_mind *mind, const tri_entry *root)
{
    const tri_branch *longest = root->branches;
    for (int i = 1; i < root->branch_count; i++)
        longest = root->branches[i].visits > longest->visits ? &root->branches[i] : longest;
    if (root->branch_count > 0 && longest->visits >= STUBBORN_VISITS)
        return longest->move;
    int moves[MOST_TRIED] = {0};
    int count = list_loop_moves(mind, TRI_RIVAL, moves);
    int best = moves[0];
    int most = -1;
    for (int i = 0; i < count && !atomic_load(mind->halt); i++) {
        int trouble = trouble_after(mind, moves[i]);
        best = trouble > most ? moves[i] : best;
        most = trouble > most ? trouble : most;
    }
    return best;
}

int tri_end_game_move(tri_mind *mind)
{
    tri_judge *judge = mind->judges[0];
    int moves[2];
    tri_survey_take(&judge->survey, &mind->real);
    if (tri_survey_wins(&judge->survey, TRI_OWN, moves) ||
        tri_survey_wins(&judge->survey, TRI_RIVAL, moves))
        return moves[0];
    const tri_entry *root = tri_search_root(&mind->search, judge, &mind->root);
    if (root->proof == TRI_PROVED_WIN)
        return finish(mind, tri_entry_best(root)->move);
    return resist(mind, root);
}
