/* The network as net.h describes it, one number at a time and in double precision. */
#ifndef PLAIN_NET_H
#define PLAIN_NET_H

#include "net.h"

/* Stores a prior for each empty node, and returns the mover's chance of winning. */
double plain_net_run(const tri_weights *weights, const tri_features *features, double *priors);

#endif
