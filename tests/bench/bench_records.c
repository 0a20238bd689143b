/* How long records take to list, read and write, and whether that grows in step with their size:
 * each shape is timed at 2, 8 and 32 MB, and the time and memory for one megabyte should stay
 * level. */
#include "count.h"
#include "import.h"
#include "random.h"
#include "sgf_internal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { GAMES = 20000, MOVES = 60, SIZE = 13, MEGABYTE = 1 << 20 };

typedef struct shape {
    const char *name;
    const char *head, *part, *tail;
    int levels; /* of nesting, around the parts */
} shape;

#define HEAD "(;GM[11]SZ[19]"

static const shape shapes[] = {
    {"one long line", HEAD, ";AE[s19];B[s19]", ")", 0},
    {"many variations", HEAD ";B[a2]", "(;W[swap];W[c3])", ")", 0},
    {"deep, then wide", HEAD, "(;W[c3])", ")", TRI_SGF_MAX_DEPTH - 2},
    {"many properties", HEAD, "XY[some value]C[a]", ")", 0},
    {"one long comment", HEAD "C[", "caf\xE9 \\] (;FF[", "])", 0},
    {"many games", "", HEAD "PB[One]PW[Two];B[a1];W[b2])\n", "", 0},
    {"many cut games", "", HEAD ";B[a1]C[cut\n", "", 0},
    {"many Latin-1 values", HEAD, "XY[caf\xE9 au lait]", ")", 0},
    {"Shift_JIS", HEAD "CA[Shift_JIS]", "XY[\x95\x5C\x83\x5D]", ")", 0},
    {"quoted in a mail", "> " HEAD, "\n> ;AE[s19];B[s19]", ")", 0},
    {"damaged variations", HEAD ";B[a1]", "(;W[b2];B[c3];W[d4];B[e5];W[f6];B[a1])\n", ")", 0},
    {"a list of moves", "a1", "\n100.    pass    pass", "", 0},
    {"many links", "", "A game from the winter league: https://hexworld.org/board/#11c1,a1b2c3\n",
     "", 0},
};

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "bench_records: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void add_random_game(tri_buffer *text, tri_random *random, int number)
{
    tri_buffer_print(text, "(;FF[4]EV[hex]PB[Player %d]PW[Player %d]SZ[%d]RE[B]SO[littlegolem]",
                     number, number + 1, SIZE);
    bool taken[SIZE * SIZE] = {false};
    for (int move = 0; move < MOVES;) {
        int cell = tri_random_below(random, SIZE * SIZE);
        if (!taken[cell])
            tri_buffer_print(text, ";%c[%c%c]", "WB"[move++ % 2], 'a' + cell % SIZE,
                             'a' + cell / SIZE);
        taken[cell] = true;
    }
    tri_buffer_add(text, ")\n\n");
}

static void time_collection(void)
{
    tri_buffer text = {0};
    tri_random random = {1};
    for (int i = 0; i < GAMES; i++)
        add_random_game(&text, &random, i);
    clock_t start = clock();
    tri_collection *games = tri_collection_read(text.bytes, text.length, NULL);
    require(games && tri_collection_count(games) == GAMES, "the collection was misread");
    for (int i = 0; i < GAMES; i++) {
        tri_kind kind;
        int size;
        require(tri_collection_board(games, i, &kind, &size, NULL) &&
                    tri_collection_move_count(games, i) == MOVES &&
                    *tri_collection_player(games, i, TRI_WHITE),
                "a summary is wrong");
    }
    printf("%d games of %d moves (%.1f MB) are listed in %.3f s\n", GAMES, MOVES,
           (double)text.length / MEGABYTE, seconds_since(start));
    tri_collection_free(games);
    tri_buffer_free(&text);
}

static void make_record(tri_buffer *text, const shape *s, size_t size)
{
    tri_buffer_add(text, s->head);
    for (int i = 0; i < s->levels; i++)
        tri_buffer_add(text, "(;B[pass]");
    while (text->length + strlen(s->part) + strlen(s->tail) + (size_t)s->levels <= size)
        tri_buffer_add(text, s->part);
    for (int i = 0; i < s->levels; i++)
        tri_buffer_add(text, ")");
    tri_buffer_add(text, s->tail);
}

/* Lists the record, then reads and writes its first game, or the sound part of that. */
static double time_shape(const shape *s, int megabytes)
{
    tri_buffer text = {0};
    make_record(&text, s, (size_t)megabytes * MEGABYTE);
    clock_t start = clock();
    tri_collection *games = tri_import(text.bytes, text.length, (tri_import_options){0}, NULL);
    require(games != NULL, s->name);
    tri_import_report report;
    tri_game *game = tri_import_game(games, 0, &report, NULL);
    game = game ? game : tri_import_sound_part(games, 0);
    require(game != NULL, s->name);
    free(game ? tri_sgf_write(game, NULL) : NULL);
    tri_game_free(game);
    tri_collection_free(games);
    double seconds = seconds_since(start);
    tri_buffer_free(&text);
    return seconds;
}

/* In a process of its own, because the peak of memory never comes down. */
static void print_cost(const shape *s, int megabytes)
{
    fflush(stdout);
    if (fork() == 0) {
        double seconds = time_shape(s, megabytes);
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf(" %6.1f ms %5.1f MB", 1000 * seconds / megabytes,
               (double)usage.ru_maxrss / 1024 / megabytes);
        exit(EXIT_SUCCESS);
    }
    int status = 1;
    wait(&status);
    require(status == 0, s->name);
}

int main(void)
{
    printf("%-20s %18s %18s %18s\n", "for each megabyte of", "2 MB", "8 MB", "32 MB");
    for (int i = 0; i < TRI_COUNT(shapes); i++) {
        printf("%-20s", shapes[i].name);
        for (int megabytes = 2; megabytes <= 32; megabytes *= 4)
            print_cost(&shapes[i], megabytes);
        printf("\n");
    }
    time_collection();
    return EXIT_SUCCESS;
}
