/* The instance struct of BnWindow, and the functions that its source files share. */
#pragma once

#include "io/editing/drafts.h"
#include "io/editing/watch.h"
#include "ui/app/tab.h"
#include "ui/app/window.h"
#include "ui/widgets/dialogs.h"

struct _BnWindow {
    AdwApplicationWindow parent_instance;
    BnWorkspace *workspace;
    BnPlayback *playback;
    BnDrafts *drafts;
    BnWatch *watch;
    GPtrArray *conflicts; /* The documents that a dialog is asking about. */
    bool may_close;
    bool editor_alone;

    GtkWidget *pane;
    GtkWidget *problems;
    GtkWidget *drafts_banner;
    GtkWidget *location_banner;
    AdwWindowTitle *title;
    AdwToastOverlay *toasts;
    AdwToast *toast; /* The one showing, or NULL. */
    guint toast_timer;
    AdwTabView *tabs;
    AdwBin *inspector;
    GtkWidget *editors;
    GtkWidget *empty;
    GtkWidget *sidebar;
    GtkStack *side_pages;
    AdwHeaderBar *header;
    GtkPaned *left_split;
    GtkPaned *pane_split;
    GMenu *recent;
};

/* window.c */
BnTab *bn_window_get_current_tab(BnWindow *self);
BnTab *bn_window_get_tab_at(BnWindow *self, int position);
BnTab *bn_window_open(BnWindow *self, const char *path);
/* Appends a new `tab`. */
void bn_window_add_tab(BnWindow *self, BnTab *tab);
/* With `enabled`, hides the sidebar and the pane while a tab is open. */
void bn_window_set_focus_mode(BnWindow *self, bool enabled);
/* Plays a scene in the pane, from its start. */
void bn_window_play(BnWindow *self, BnDocument *scene);

/* window-state.c */
void bn_window_restore_layout(BnWindow *self);
/* Reopens the previous session's tabs and scene, or the defaults for a new pack. */
void bn_window_restore_tabs(BnWindow *self);
void bn_window_save_state(BnWindow *self);

/* window-actions.c */
void bn_window_add_actions(BnWindow *self);
void bn_window_update_actions(BnWindow *self);

/* window-saving.c */
typedef void (*BnWindowCallback)(BnWindow *self);
/* Saves `documents`, or all for NULL, with any dialogs that this needs. Calls `on_saved`, which
 * may be NULL, on success. */
void bn_window_save(BnWindow *self, GPtrArray *documents, BnWindowCallback on_saved);
bool bn_window_has_unsaved_changes(BnWindow *self);
/* Starts writing drafts and monitoring files, and offers to restore drafts that a crash left. */
void bn_window_start_recovery(BnWindow *self);
/* Asks whether to save the unsaved edits, and closes the window unless the user cancels. */
void bn_window_ask_to_close(BnWindow *self);
/* Asks about the unsaved edits of `page`, if it has any, and finishes or cancels its closing. */
void bn_window_ask_to_close_tab(BnWindow *self, AdwTabPage *page);

/* window-drafts.c */
void bn_window_schedule_drafts(BnWindow *self);

/* window-files.c and window-packs.c */
void bn_window_add_file_actions(BnWindow *self);
void bn_window_add_pack_actions(BnWindow *self);
/* Shows a file chooser for a new pack's directory, and passes the path to `chosen`. */
void bn_window_name_new_pack(BnWindow *self, BnFileChosenFunc chosen);
/* Returns the directory in which a chooser of packs starts. The caller frees it. */
char *bn_window_get_chooser_directory(BnWindow *self);
/* Opens the pack in `directory`, or reports why not and returns NULL. A dependency that only this
 * window's packs satisfy joins the pack path. */
BnWindow *bn_window_open_related_pack(BnWindow *self, const char *directory);

/* window-commands.c */
/* A listed item's kind is a BnKind for a record, or one of these. */
enum {
    BN_ENTRY_WINDOW_COMMAND = BN_KIND_BLUEPRINT + 1,
    BN_ENTRY_EDITOR_COMMAND,
    BN_ENTRY_PANE_COMMAND,
    BN_ENTRY_CANVAS_KEY,
    BN_ENTRY_PACK_FILE
};
void bn_window_set_keys(GtkApplication *application);
/* Returns the current tab's editor, or NULL if there is no tab or it shows XML. */
GtkWidget *bn_window_get_shown_editor(BnWindow *self);
/* Returns a BnListItem for each available command. The caller frees the array. */
GPtrArray *bn_window_list_commands(BnWindow *self);
void bn_window_show_shortcuts(BnWindow *self);
