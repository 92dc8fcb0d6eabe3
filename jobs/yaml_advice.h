/* libyaml's complaints, in words that say what to change. */
#pragma once

#include "base/error.h"

#include <yaml.h>

/* Says why `parser` failed on `text`, and returns how many lines come before the fault. */
size_t yaml_advise(const yaml_parser_t *parser, const char *text, size_t length, Error *err);
