#include "board/view.h"

const view_kind south_view = {"South", "The southern hemisphere, seen through the sphere",
                              .in_toolbar = true, .side = TRI_SOUTH, .has_apron = true};
