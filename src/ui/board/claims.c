#include "claims.h"

bool claim(claims *all, rect box, bool vital)
{
    for (int i = 0; i < all->count; i++)
        if (rect_overlap(all->boxes[i], box) > 0)
            return false;
    claim_anyway(all, box, vital);
    return true;
}

void claim_anyway(claims *all, rect box, bool vital)
{
    if (all->count == MAX_CLAIMS)
        return;
    all->boxes[all->count] = box;
    all->vital[all->count++] = vital;
}

float vital_overlap(const claims *all, rect box)
{
    float area = 0;
    for (int i = 0; i < all->count; i++)
        area += all->vital[i] ? rect_overlap(all->boxes[i], box) : 0;
    return area;
}
