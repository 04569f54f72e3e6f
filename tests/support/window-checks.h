/* Invariants of the window, which hold after any input. */
#pragma once

#include "support/window.h"

/* Asserts that each mapped button, and each item in the menu of a mapped menu button, is sensitive
 * exactly if its action is enabled. Returns the number of buttons and items checked. */
int bn_assert_controls_match_actions(BnWindow *window);

/* Asserts that the focus is not on a hidden widget and that a key press reaches the window's
 * accelerators. No dialog or popover may be open. */
void bn_assert_keyboard_works(BnWindow *window);
