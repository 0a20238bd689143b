/* The GTP programs that the player has entered, in the journal engines.txt. This is the only place
 * that a command comes from: games know a program by its number, which is never used again. */
#ifndef TRI_PROGRAM_LIST_H
#define TRI_PROGRAM_LIST_H

#include <tri/types.h>

enum { TRI_MAX_PROGRAMS = 32, TRI_DEFAULT_PATIENCE = 60 };

typedef struct tri_program {
    int number;   /* from 1; 0 until it has been stored */
    int patience; /* the seconds that an answer may take */
    char name[64];
    char command[1024];
    char greeting[1024]; /* GTP commands to send first, with semicolons between */
} tri_program;

typedef struct tri_program_list {
    tri_program programs[TRI_MAX_PROGRAMS];
    int count;
    int last_number;
} tri_program_list;

/* Fills in all but the number from what the player typed, or says what is wrong with that. */
bool tri_program_parse(tri_program *program, const char *patience, const char *name,
                       const char *command, const char *greeting, tri_error *error);

/* The program with that number, or NULL. */
const tri_program *tri_program_find(const tri_program_list *list, int number);

/* False, with a message, if the file was damaged. The list then has what was sound. */
bool tri_programs_load(tri_program_list *list, const char *folder, tri_error *error);

/* Both load the list again, with what other windows have added. A new program gets its number. */
bool tri_programs_put(tri_program_list *list, const char *folder, tri_program *program,
                      tri_error *error);
bool tri_programs_remove(tri_program_list *list, const char *folder, int number, tri_error *error);

#endif
