/* The dialogs, and the values that they are opened with. The row `help` is help.c. */
#ifndef DIALOG_LIST_H
#define DIALOG_LIST_H

#define DIALOGS(ROW)                                                                               \
    ROW(NEW_GAME, new_game)                                                                        \
    ROW(REMATCH, rematch)                                                                          \
    ROW(SWAP_RULE, swap_rule)                                                                      \
    ROW(PEOPLE, people)                                                                            \
    ROW(PERSON, person)                                                                            \
    ROW(FRIEND, friend)                                                                            \
    ROW(HOST, host)                                                                                \
    ROW(JOIN, join)                                                                                \
    ROW(MENU, menu)                                                                                \
    ROW(HELP, help)                                                                                \
    ROW(BROWSER, browser)                                                                          \
    ROW(GAMES, games)                                                                              \
    ROW(COLLECTION, collection)                                                                    \
    ROW(ENCODING, encoding)                                                                        \
    ROW(COMMENT, comment)                                                                          \
    ROW(ENGINES, engines)                                                                          \
    ROW(WORDS, words)                                                                              \
    ROW(PUZZLES, puzzles)                                                                          \
    ROW(RATED, rated) ROW(EXPORT, export) ROW(INFORMATION, information) ROW(SETTINGS, settings)

#define DIALOG_ID(ID, name) DIALOG_##ID,
typedef enum dialog_id { DIALOGS(DIALOG_ID) DIALOG_COUNT } dialog_id;

enum { WHOLE_GAME, AGAINST_COMPUTER, ONLY_PLAYERS };
enum { THROUGH_RELAY, DIRECTLY };
enum { ALL_GAMES, CHOOSE_FOR_LINK, GAMES_OF_PAIR };
typedef enum help_page { HELP_RULES, HELP_KEYS, HELP_LESSONS } help_page;

#endif
