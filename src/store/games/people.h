/* The people who play here. A person is a name, in any case, and needs no account. Each has a
 * folder for their ratings and progress. */
#ifndef TRI_PEOPLE_H
#define TRI_PEOPLE_H

#include "store.h"

/* The two who have given no name. The first one's folder is the data folder itself. */
enum { FIRST_PERSON, SECOND_PERSON };

/* A blank name is the first person. */
uint64_t tri_person_id(const char *name);

/* For the caller to free; NULL without memory. */
char *tri_person_folder(const char *folder, uint64_t person);

typedef struct tri_person {
    uint64_t id;
    char *name; /* "" for the two who have none */
} tri_person;

/* Whoever played or was named last comes first. There is always at least one. */
typedef struct tri_people {
    tri_person *items;
    int count;
} tri_people;

/* From the names that were typed, and the games of a list that is sorted by their end. False, with
 * a message, if their file was damaged; the people are filled in anyway. */
bool tri_people_list(const tri_store *store, const tri_game_list *games, tri_people *people,
                     tri_error *error);
void tri_people_free(tri_people *people);

/* Keeps a name, so that it is offered again. */
bool tri_people_note(const tri_store *store, const char *name, tri_error *error);

/* Gives that person's games, ratings and progress to `name`, who may have some already. If it fails
 * or is killed, nothing is lost, and doing it again completes it. */
bool tri_people_rename(tri_store *store, const tri_person *person, const char *name,
                       tri_error *error);

/* Does that to one game, and returns whether it has changed. */
bool tri_rename_in_match(match *m, uint64_t person, const char *name);

#endif
