/* The length of an array. */
#ifndef TRI_COUNT_H
#define TRI_COUNT_H

#define TRI_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
