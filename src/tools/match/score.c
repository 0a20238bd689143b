#include "score.h"

#include <math.h>

interval score_interval(double wins, int games)
{
    const double z = 1.96;
    double middle = (wins + z * z / 2) / (games + z * z);
    double half = z / (games + z * z) * sqrt(wins * (games - wins) / games + z * z / 4);
    return (interval){fmax(middle - half, 0), fmin(middle + half, 1)};
}
