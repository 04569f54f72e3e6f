/* The base class of widgets that show a playback's run and do no work while they are hidden. */
#pragma once

#include "model/playback/playback.h"
#include "ui/widgets/widgets.h"

typedef struct {
    GtkBox parent_instance;
    BnPlayback *playback;
    BnRun *run; /* As of the last refresh; NULL while the page is hidden or there is no run. */
    guint refresh_source;
} BnPage;

typedef struct {
    GtkBoxClass parent_class;
    /* Called on map and unmap, and shortly after any change other than the playhead's. */
    void (*refresh)(BnPage *page);
    /* Optional handlers of the playback's signals, called only while `run` is set. */
    void (*moved)(BnPage *page);
    void (*seed_counted)(BnPage *page);
} BnPageClass;

#define BN_TYPE_PAGE (bn_page_get_type())
GType bn_page_get_type(void);

/* Defines a final subclass whose instance struct `Type` starts with a BnPage. */
#define BN_DEFINE_PAGE_TYPE(Type, prefix)                                                          \
    typedef BnPageClass Type##Class;                                                               \
    G_DEFINE_FINAL_TYPE(Type, prefix, BN_TYPE_PAGE)

GType bn_events_page_get_type(void);
GType bn_report_page_get_type(void);
GType bn_compare_page_get_type(void);
GType bn_checks_page_get_type(void);
GType bn_difference_get_type(void);

/* Takes a reference to `playback`. Call it once, before the page is mapped. */
void bn_page_set_playback(BnPage *page, BnPlayback *playback);
/* Returns the page that is or contains `widget`. */
BnPage *bn_page_find_for_widget(gpointer widget);
/* Pauses at `tick`, and selects `selection` if it is not empty. */
void bn_page_seek_and_select(BnPage *page, int tick, BnSelection selection);

/* Shows a dot in the colour of `side` in `label`, or nothing for BN_NONE. */
void bn_label_set_side(GtkWidget *label, const BnCompiled *scene, int side);
/* Returns a right-aligned label for a number of `width` digits. */
GtkWidget *bn_number_label_new(const char *text, int width);
/* Returns `now` minus `before`, such as "+3" or "−0.5"; an empty string if they are equal or either
 * is NaN. The caller frees it. */
char *bn_describe_change(double before, double now, int decimals);

/* Asks for an expectation about the selection and the playhead, and adds it to the scene. */
void bn_ask_expectation(GtkWidget *parent, BnPlayback *playback);

/* Fills `box` with the final state of `victim` in `run`, and its damage sources. Seeks in `run`. */
void bn_damage_causes_fill(GtkWidget *box, BnRun *run, BnRef victim);
/* Shows the damage sources of `victim` on the events page, which must be mapped. */
void bn_events_page_explain(BnPage *page, BnSelection victim);
