/* A session whose computer does a fixed amount of work, in ./store. */
#ifndef FIXTURE_H
#define FIXTURE_H

#include "game_trees.h"
#include "scratch_files.h"
#include "session.h"

typedef struct fixture {
    tri_settings settings;
    session *session;
    double now;
} fixture;

#define ACT(f, ...) session_apply((f)->session, (action){__VA_ARGS__}, (f)->now)

session *start(fixture *f, tri_kind kind, int size, uint64_t seed);
void play(fixture *f, const char *moves);
void seat(fixture *f, int black, int white);
void let_computer_finish(fixture *f);
void assert_refusal(fixture *f, action act, const char *part);

#endif
