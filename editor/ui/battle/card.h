/* The card that floats over a battle with the live state of the selected unit or module. Its
 * buttons use the pane's actions. */
#pragma once

#include "model/playback/playback.h"

#include <gtk/gtk.h>

#define BN_TYPE_CARD (bn_card_get_type())
G_DECLARE_FINAL_TYPE(BnCard, bn_card, BN, CARD, GtkBox)

/* `fill_orders` gives the Orders button its menu. `playback` must outlive the card. */
GtkWidget *bn_card_new(BnPlayback *playback, GtkMenuButtonCreatePopupFunc fill_orders,
                       gpointer data);
/* Shows the selection's current state, or hides the card. While playing, values change only a few
 * times per second, so that they are readable. */
void bn_card_update(BnCard *self);
/* Collapses the card to its heading and buttons, or expands it. The user can override that until
 * `collapsed` next changes. */
void bn_card_set_collapsed(BnCard *self, bool collapsed);
/* Opens the Orders menu if its button is visible. */
void bn_card_open_orders(BnCard *self);
