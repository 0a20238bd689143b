/* Where the store and the settings live. */
#ifndef TRI_DATA_FOLDER_H
#define TRI_DATA_FOLDER_H

/* "tri" in the user's data folder, for the caller to free; NULL if there is no home or no memory.
 *
 * Version 0.1.0 followed an XDG_DATA_HOME that is empty or relative. What it stored there, as seen
 * from the current folder, is copied over once, so call this before opening the store. */
char *tri_data_folder(void);

#endif
