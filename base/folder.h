#pragma once

/* Removes the folder and all that is in it, as far as it can. It follows no link. */
void folder_remove(const char *path);
