/* Games coming in and going out: files, the clipboard and pictures. What fails changes nothing. */
#ifndef DOCUMENTS_H
#define DOCUMENTS_H

#include "app_state.h"

/* Takes over a game that was read from a record. `path` is that of its file, or NULL. */
void open_record(app *a, tri_game *game, const char *path);

/* A file of many games opens a list to choose from. */
bool open_path(app *a, const char *path, tri_error *error);
bool save_path(app *a, const char *path, tri_error *error);
bool export_path(app *a, const char *path, tri_error *error);

void save_game(app *a, int unused);
void copy_game(app *a, int unused);
void paste_game(app *a, int unused);
const char *save_refusal(const app *a, int unused);

#endif
