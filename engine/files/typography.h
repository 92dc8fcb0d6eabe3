/* What word processors and web pages put in place of ASCII. Each function gives the length in bytes
 * of the character that starts a NUL-terminated UTF-8 text, or 0 if it is not of that kind. */
#pragma once

#include <stddef.h>

/* A curly double quote, opening or closing, high or low. */
size_t typography_double_quote(const char *text);
/* The same, or a single one. */
size_t typography_quote(const char *text);
/* A dash, a minus sign, or a hyphen that is not ASCII's. */
size_t typography_dash(const char *text);
/* The same, or a bullet: what a hyphen becomes at the start of a line. */
size_t typography_list_mark(const char *text);
/* A no-break or thin space. */
size_t typography_space(const char *text);
/* One that takes no room and spells nothing, such as a soft hyphen. */
size_t typography_invisible(const char *text);

/* For a file that starts with RTF_SIGNATURE, as TextEdit and WordPad save one unless told not to.
 */
#define RTF_SIGNATURE "{\\rtf"
#define RTF_ADVICE "this is rich text (RTF); save the file as plain text"
