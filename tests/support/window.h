/* Drives the real window with pointer and key events, on a private X server. The editor runs in the
 * test's process, so a test can inspect its documents and battle. */
#pragma once

#include "support/support.h"
#include "ui/app/window.h"

/* Replaces bn_test_init(). Warnings are fatal. */
void bn_drive_init(int *argc, char ***argv);

/* Opens a pack or a file at 1280x720. Every window is destroyed when the test ends. */
BnWindow *bn_drive_open_window(const char *path);
/* Calls bn_drive_open_window(), and pauses the battle. */
BnWindow *bn_drive_open_paused_window(const char *path);

/* Runs the main loop until the pending events are handled and a frame is drawn. */
void bn_drive_wait_for_frame(void);
/* Returns the newest mapped window, which is the one that takes input, or NULL. */
GtkWindow *bn_drive_get_top_window(void);

/* Returns the mapped widget with `name` from bn_widget_set_accessible_name(), or else the mapped
 * label with that text, in the topmost window that has one. Returns NULL if there is none. */
gpointer bn_drive_find_widget(const char *name);
/* Waits until bn_drive_find_widget() finds `name`, and returns the widget. */
gpointer bn_drive_wait_for_widget(const char *name);
/* Waits for the label `name`, and returns its text, which the label owns. */
const char *bn_drive_get_label_text(const char *name);
/* Waits for the text view `name`, and returns its text, which is freed when the test ends. */
const char *bn_drive_get_buffer_text(const char *name);

/* Each input function returns once the window has handled the events and drawn a frame. */

/* Moves the pointer to (x, y) in the coordinates of `widget`. */
void bn_drive_move_pointer(gpointer widget, double x, double y);
/* Moves the pointer until GTK reports it on `widget`, which a button press requires. */
void bn_drive_hover_widget(gpointer widget, double x, double y);
/* Runs xdotool with space-separated `arguments`, such as "click --repeat 2 1". */
void bn_drive_send_input(const char *arguments);
/* Scrolls the nearest scrolled window until `widget` is visible. */
void bn_drive_scroll_into_view(GtkWidget *widget);
/* Scrolls the widget `name` into view, and clicks its centre. */
void bn_drive_click_widget(const char *name);
/* Presses space-separated `keys` in xdotool's syntax, such as "ctrl+s Return". */
void bn_drive_press_keys(const char *keys);
/* Types `text`, with Enter for each newline. */
void bn_drive_type_text(const char *text);
/* Clicks the entry `name`, replaces its content with `text`, and presses Enter. */
void bn_drive_fill_entry(const char *name, const char *text);
/* Runs the command palette's entry `title`, which may also be a file or a record. */
void bn_drive_run_command(const char *title);
/* Waits for a file chooser, and accepts `path` in it. */
void bn_drive_choose_file(const char *path);

/* Moves the pointer to (x, y), in document units, on the BnCanvas `name`. */
void bn_drive_move_on_canvas(const char *name, double x, double y);
/* Clicks (x, y), in document units, on the BnCanvas `name`. */
void bn_drive_click_canvas(const char *name, double x, double y);
/* Drags from (x, y) to (to_x, to_y), in document units, on the BnCanvas `name`. */
void bn_drive_drag_on_canvas(const char *name, double x, double y, double to_x, double to_y);

/* Writes the whole screen to `path` as PNG. */
void bn_drive_save_screenshot(const char *path);
