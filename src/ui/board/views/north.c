#include "board/view.h"

const view_kind north_view = {"North", "The northern hemisphere", .in_toolbar = true,
                              .side = TRI_NORTH, .has_apron = true};
