/* The views of the board. A new one is a row here and a file in src/ui/board/views. */
#ifndef TRI_VIEW_LIST_H
#define TRI_VIEW_LIST_H

#define TRI_VIEWS(ROW)                                                                             \
    ROW(NORTH, north) ROW(SOUTH, south) ROW(BOTH, both) ROW(GLOBE, globe) ROW(UNFOLDED, unfolded)

#define TRI_VIEW_CONSTANT(NAME, name) TRI_VIEW_##NAME,
typedef enum tri_view { TRI_VIEWS(TRI_VIEW_CONSTANT) TRI_VIEW_COUNT } tri_view;

/* As settings and options spell them, and then NULL. */
extern const char *const tri_view_names[];

#endif
