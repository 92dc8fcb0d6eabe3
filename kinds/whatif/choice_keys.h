/* The keys that say what is to be chosen: `position`, `line`, `moves` and `played`. */
#pragma once

#include "kinds/whatif/whatif.h"

bool choice_keys_read(const Node *root, const Rules *rules, WhatIf *whatif, Error *err);
void choice_keys_write(const WhatIf *whatif, json_t *root);
