#include "dashboards/terminal/run/jump.h"

#include "base/buffer.h"
#include "base/text.h"

#include <inttypes.h>

static bool read_number(const char *answer, int64_t *number) {
    Buffer digits = {0};
    answer += strspn(answer, " #");
    size_t length = strlen(answer);
    while (length && answer[length - 1] == ' ') length--;
    for (size_t i = 0; i < length; i++)
        if (answer[i] != ',') buffer_add_char(&digits, answer[i]);
    bool is_number = text_to_integer(buffer_text(&digits), number);
    buffer_free(&digits);
    return is_number;
}

bool jump_read_number(const char *answer, int64_t last, int64_t planned, int64_t *game,
                      Error *err) {
    if (!last) return error_input(err, "no game has been played yet");
    if (!read_number(answer, game))
        error_set(err, ERROR_INPUT, "that is not a game's number");
    else if (*game > last && *game <= planned)
        error_set(err, ERROR_INPUT, "game %" PRId64 " has not been played", *game);
    else if (*game < 1 || *game > last)
        error_set(err, ERROR_INPUT, "there is no game %" PRId64, *game);
    else
        return true;
    return error_input(err, "%s; use 1 to %" PRId64, err->text, last);
}
