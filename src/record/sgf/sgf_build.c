/* The second pass over a game, whose form is known to be sound: its nodes become a tree, and every
 * move of every variation is checked against the position it is made in. */
#include "errors.h"
#include "properties.h"
#include "sgf_draft.h"
#include "sgf_internal.h"

#include <stdlib.h>
#include <string.h>

/* Rectangles can set up far more stones than a file has bytes. More than this would not fit
 * in a saved record. */
enum { MAX_PLACEMENTS = TRI_SGF_MAX_BYTES / 3 };

enum { FAULTS_EXPLAINED = 20 };

/* Of the properties that Tri keeps as text, those that describe a move or the position after it. */
#define OF_A_MOVE "BL WL OB OW BM TE DO IT MN KO GB GW DM UC HO LB TR CR SQ MA AR LN SL"

/* The growing end of a line. */
typedef struct tip {
    tri_node *node;
    tri_node **link; /* where its next child goes */
    tri_state state;
} tip;

typedef struct builder {
    tri_sgf_context context;
    tri_sgf_draft draft;
    bool drafting;
    bool starts_variation;
    tri_sgf_reading reading;
    bool cut_short; /* some of the main line is left out */
    tri_node *here;
    int placements;
    int faults;
    tip tip;
    tip *forks; /* for each level, the tip at which its variations part */
    int depth, fork_capacity;
} builder;

static bool no_memory(const builder *b)
{
    return TRI_FAIL(b->context.error, TRI_NO_MEMORY);
}

static bool add_node(builder *b)
{
    tri_node *node = tri_node_new();
    if (!node)
        return no_memory(b);
    node->parent = b->tip.node;
    if (b->reading == TRI_SGF_SNAPSHOT && b->draft.next)
        node->parent->visited = node;
    *b->tip.link = node;
    b->tip.node = node;
    b->tip.link = &node->first_child;
    return true;
}

static void apply(builder *b)
{
    const tri_game *game = b->context.game;
    tri_state_apply(&b->tip.state, game->boards[0], game->kind, b->tip.node);
}

static bool put_set_up(builder *b)
{
    const tri_sgf_draft *draft = &b->draft;
    tri_node *node = b->tip.node;
    if (draft->style != TRI_NO_STYLE)
        node->style = (int8_t)draft->style;
    if (draft->placement_count == 0)
        return true;
    if ((b->placements += draft->placement_count) > MAX_PLACEMENTS)
        return TRI_SGF_FAIL(b->context.outline, b->context.outline->text.start, b->context.error,
                            _("The game sets up more stones than a record of 32 MB can list"));
    size_t size = (size_t)draft->placement_count * sizeof *node->placements;
    node->placements = malloc(size);
    if (!node->placements)
        return no_memory(b);
    memcpy(node->placements, draft->placements, size);
    node->placement_count = (int16_t)draft->placement_count;
    return true;
}

/* Some programs write a swap, and then the swapped stone as a move. */
static bool repeats_swapped_stone(const builder *b)
{
    const tri_node *swap = b->tip.node->parent;
    return swap->move == TRI_SWAP_SIDES && swap->parent->move == b->draft.move;
}

static bool put_move(builder *b)
{
    const tri_sgf_draft *draft = &b->draft;
    tri_sgf_context *context = &b->context;
    tri_game *game = context->game;
    bool swap = draft->move == TRI_SWAP || draft->move == TRI_SWAP_SIDES;
    bool may_come_late = tri_game_rules(game)->swap_mirrors &&
                         (draft->move == TRI_SWAP_SIDES || !tri_lack_of_swap(game->size));
    if (!(swap && may_come_late) && !tri_state_allows(&b->tip.state, game->boards[0], game->kind,
                                                      draft->colour, draft->move, context->error)) {
        if (context->error && draft->move >= 0 && repeats_swapped_stone(b))
            /* TRANSLATORS: It starts with a sentence that lacks its full stop. */
            tri_set_error(context->error, _("%s: the first stone is played again after the swap"),
                          context->error->message);
        return tri_sgf_blame(context->outline, draft->move_at, context->error);
    }
    b->tip.node->colour = (uint8_t)draft->colour;
    b->tip.node->move = (int16_t)draft->move;
    /* Other programs have no way to say that the rule is on. On Little Golem it always is. */
    if ((swap && !context->dialect.ours) || context->dialect.little_golem)
        tri_game_set_swap_rule(game, true);
    return true;
}

static bool put_texts(builder *b)
{
    const tri_sgf_draft *draft = &b->draft;
    tri_node *node = b->tip.node;
    if (draft->comment.failed || draft->foreign.failed)
        return no_memory(b);
    return tri_replace_text(&node->comment, tri_buffer_text(&draft->comment), b->context.error) &&
           tri_replace_text(&node->foreign, tri_buffer_text(&draft->foreign), b->context.error);
}

static bool is_empty(const tri_sgf_draft *draft)
{
    return !draft->move_at && draft->placement_count == 0 && draft->turn == TRI_EMPTY &&
           draft->style == TRI_NO_STYLE && draft->comment.length == 0 &&
           draft->foreign.length == 0 && !draft->here && !draft->initial;
}

/* The root's move has just got a node of its own, and takes what belongs to it. */
static bool take_texts_from_root(builder *b)
{
    tri_node *node = b->tip.node;
    tri_buffer moved = {0};
    node->comment = node->parent->comment;
    node->parent->comment = NULL;
    tri_node_copy_properties(node->parent, OF_A_MOVE, &moved);
    bool taken =
        tri_node_replace_properties(node, "", &moved, b->context.error) &&
        tri_node_replace_properties(node->parent, OF_A_MOVE, &(tri_buffer){0}, b->context.error);
    tri_buffer_free(&moved);
    return taken;
}

/* Other programs leave out PL after handicap stones, where White is to move. */
static bool sets_up_handicap(const builder *b)
{
    const tri_sgf_draft *draft = &b->draft;
    if (b->context.dialect.ours || b->context.outline->first_mover == TRI_BLACK || draft->move_at ||
        draft->placement_count == 0 || draft->placement_count < b->placements ||
        b->tip.state.turns > 0)
        return false;
    double stones;
    return tri_node_number(b->context.game->root, "HA", 1, draft->placement_count, &stones);
}

/* A move gets a node of its own: undo must reach the position before it, programs differ on whether
 * a node's move or its set-up comes first, and FF[4] forbids PL beside a move. */
static bool put_step(builder *b)
{
    const tri_sgf_draft *draft = &b->draft;
    tri_colour turn = draft->turn == TRI_EMPTY && sets_up_handicap(b) ? TRI_WHITE : draft->turn;
    if (draft->move_at && (draft->root || draft->placement_count > 0)) {
        if (turn == draft->colour) { /* it says who makes this move */
            b->tip.node->turn = (uint8_t)turn;
            turn = TRI_EMPTY;
        }
        apply(b);
        if (!add_node(b) || (draft->root && !take_texts_from_root(b)))
            return false;
    }
    if ((draft->move_at && !put_move(b)) || (!draft->root && !put_texts(b)))
        return false;
    if (draft->move_at) {
        apply(b);
        if (turn == TRI_EMPTY || turn == b->tip.state.turn)
            return true;
        if (!add_node(b))
            return false;
    }
    b->tip.node->turn = (uint8_t)turn;
    apply(b);
    return true;
}

static bool finish_node(builder *b)
{
    const tri_sgf_draft *draft = &b->draft;
    b->drafting = false;
    if (!draft->root && !b->starts_variation && is_empty(draft))
        return true;
    if ((!draft->root && !add_node(b)) || !put_set_up(b) || (draft->root && !put_texts(b)) ||
        !put_step(b))
        return false;
    if (b->reading == TRI_SGF_SNAPSHOT && draft->here)
        b->here = b->tip.node;
    if (draft->initial && !b->context.game->initial)
        b->context.game->initial = b->tip.node;
    return true;
}

static bool open_variation(builder *b, bool after_sibling)
{
    if (b->depth == b->fork_capacity) {
        int capacity = 2 * b->fork_capacity + 4;
        tip *grown = realloc(b->forks, (size_t)capacity * sizeof *grown);
        if (!grown)
            return no_memory(b);
        memset(grown + b->depth, 0, (size_t)(capacity - b->depth) * sizeof *grown);
        b->forks = grown;
        b->fork_capacity = capacity;
    }
    tip *fork = &b->forks[b->depth++];
    if (after_sibling && fork->link) {
        fork->link = &(*fork->link)->next_sibling;
        b->tip = *fork;
    } else {
        *fork = b->tip;
    }
    return true;
}

static bool read_token(builder *b, const tri_sgf_scanner *scanner, tri_sgf_token previous)
{
    tri_sgf_token token = scanner->token;
    if (token == SGF_VALUE)
        return tri_sgf_draft_add(&b->draft, &b->context, scanner);
    if (b->drafting && !finish_node(b))
        return false;
    if (token == SGF_OPEN)
        return open_variation(b, previous == SGF_CLOSE);
    if (token == SGF_NODE) {
        b->starts_variation = previous == SGF_OPEN;
        tri_sgf_draft_start(&b->draft, b->starts_variation && b->depth == 0);
        b->drafting = true;
    } else {
        b->context.main_line = false;
        b->depth--;
    }
    return true;
}

/* After a fault: ends the line in a node whose comment gives the cause, and skips to the ")" that
 * closes the variation. */
static bool leave_out_rest(builder *b, tri_sgf_scanner *scanner)
{
    if (b->drafting && ((b->draft.root && !put_texts(b)) || !add_node(b)))
        return false;
    tri_error note;
    tri_set_error(&note, "The rest of this line is damaged.%s%s", b->context.error ? " " : "",
                  b->context.error ? b->context.error->message : "");
    /* Each cause counts the lines before it, so explaining them all would not be linear. */
    if (++b->faults == FAULTS_EXPLAINED)
        b->context.error = NULL;
    b->cut_short |= b->context.main_line;
    b->drafting = b->context.main_line = false;
    b->depth--;
    for (int open = 1; scanner->token != SGF_END; tri_sgf_scan(scanner))
        if ((open += (scanner->token == SGF_OPEN) - (scanner->token == SGF_CLOSE)) == 0)
            break;
    return tri_node_set_comment(b->tip.node, note.message, b->context.error);
}

static bool read_tree(builder *b)
{
    tri_sgf_scanner scanner = tri_sgf_scanner_of(b->context.outline->text);
    scanner.lenient = b->context.outline->lenient;
    tri_sgf_scan(&scanner); /* the game's own "(" */
    while (b->depth >= 0) {
        tri_sgf_token previous = scanner.token;
        tri_sgf_scan(&scanner);
        if (!read_token(b, &scanner, previous) &&
            (b->reading != TRI_SGF_SOUND_PART || !leave_out_rest(b, &scanner)))
            return false;
    }
    return true;
}

/* Tri's own texts come back exactly; those of others are tidied into a line. */
static bool read_header_text(const builder *b, tri_sgf_key key, char **owned)
{
    tri_buffer text = {0};
    if (b->context.dialect.ours)
        tri_sgf_add_text(&text, b->context.outline->header[key]);
    else
        tri_sgf_add_line(&text, b->context.outline->header[key]);
    bool read = text.failed ? no_memory(b)
                            : tri_replace_text(owned, tri_buffer_text(&text), b->context.error);
    tri_buffer_free(&text);
    return read;
}

/* A value that cannot be read is ignored: it is no reason to refuse the game. */
static void read_levels(tri_game *game, tri_sgf_word word)
{
    char *colon = strchr(word.text, ':');
    tri_seat seats[2];
    if (colon)
        *colon = '\0';
    if (colon && tri_seat_of_code(word.text, &seats[0]) && tri_seat_of_code(colon + 1, &seats[1]))
        memcpy(game->seats, seats, sizeof seats);
}

static bool read_header(const builder *b)
{
    tri_game *game = b->context.game;
    tri_sgf_word swap = tri_sgf_word_of(b->context.outline->header[SGF_TRISWAP]);
    tri_game_set_swap_rule(game, game->swap_rule || strcmp(swap.text, "on") == 0);
    tri_id_parse(tri_sgf_word_of(b->context.outline->header[SGF_TRILINK]).text, &game->link_id);
    read_levels(game, tri_sgf_word_of(b->context.outline->header[SGF_TRILEVEL]));
    const tri_buffer *information = &b->draft.information;
    tri_result_text result;
    if (b->cut_short || b->context.outline->sound_end ||
        !tri_result_parse(b->context.outline->header[SGF_RE], &result))
        result.text[0] = '\0';
    return read_header_text(b, SGF_PB, &game->players[0]) &&
           read_header_text(b, SGF_PW, &game->players[1]) &&
           tri_game_state_result(game, result.text, b->context.error) &&
           ((information->length == 0 && !information->failed) ||
            tri_node_replace_properties(game->root, "", information, b->context.error));
}

static bool fill_game(builder *b)
{
    tri_game *game = b->context.game;
    tri_sgf_points_start(&b->context.points, game->boards[0], game->kind);
    tri_sgf_points_renumber(&b->context.points, &b->context.dialect);
    b->tip.node = game->root;
    b->tip.link = &game->root->first_child;
    tri_state_start(&b->tip.state, game->kind, game->boards[0]);
    if (!read_tree(b) || !read_header(b))
        return false;
    tri_node *last = game->root;
    while (last->first_child)
        last = last->first_child;
    tri_game_go_to(game, b->here ? b->here : game->initial ? game->initial : last);
    return true;
}

tri_game *tri_sgf_build(const tri_sgf_outline *outline, tri_sgf_reading reading, tri_error *error)
{
    builder b = {.context = {.outline = outline, .error = error, .main_line = true},
                 .reading = reading};
    const tri_sgf_dialect *dialect = &b.context.dialect;
    if (!tri_sgf_identify(outline, &b.context.dialect, error))
        return NULL;
    tri_game *game = tri_game_new(dialect->kind, dialect->size, TRI_STYLE_HEX, error);
    b.context.game = game;
    if (game && !fill_game(&b)) {
        tri_game_free(game);
        game = NULL;
    }
    tri_sgf_draft_free(&b.draft);
    free(b.forks);
    return game;
}
