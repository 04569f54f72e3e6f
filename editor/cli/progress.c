#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

void bn_command_show_progress(const char *label, int64_t done, int64_t total)
{
    static int64_t last_update_time;
    const int64_t now = g_get_monotonic_time();
    if ((done < total && now - last_update_time < PROGRESS_INTERVAL) || !isatty(STDERR_FILENO))
        return;
    last_update_time = now;
    fputs("\r\033[K", stderr);
    if (done < total)
        fprintf(stderr, "%s: %d%%", label, (int)(100 * done / total));
}
