/* ballonet-image-decoder: answers the requests of io/image/process.c until its socket closes. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for memfd_create(). */
#define _GNU_SOURCE

#include "image-decoder/decode.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#define MAX_MEMORY_BYTES ((rlim_t)2 << 30)

static void set_up_process(void)
{
    setlocale(LC_ALL, "");
    signal(SIGPROF, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* A sanitizer's shadow memory alone exceeds the limit. */
    if (!BN_SANITIZED)
        setrlimit(RLIMIT_DATA, &(struct rlimit){MAX_MEMORY_BYTES, MAX_MEMORY_BYTES});
    /* GdkPixbuf identifies formats by the system's MIME database, even where the session's
     * XDG_DATA_DIRS omits it. */
    const char *inherited = g_getenv("XDG_DATA_DIRS");
    g_autofree char *directories = g_strjoin(":", "/usr/local/share:/usr/share", inherited, NULL);
    g_setenv("XDG_DATA_DIRS", directories, TRUE);
}

/* Copies `size` bytes from the socket into the file `descriptor`. */
static bool receive_file(int descriptor, size_t size)
{
    static char buffer[1 << 16];
    while (size > 0) {
        const size_t count = MIN(size, sizeof buffer);
        if (!bn_socket_receive(STDIN_FILENO, buffer, count) ||
            write(descriptor, buffer, count) != (ssize_t)count)
            return false;
        size -= count;
    }
    return true;
}

static bool answer_request(const BnImageRequestHeader *header)
{
    /* GdkPixbuf reports a truncated PNG only where it reads from a file. */
    const int descriptor = memfd_create("image", 0);
    if (descriptor < 0 || !receive_file(descriptor, header->file_size))
        return false;
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", descriptor);
    BnImageReplyHeader reply = {.status = BN_IMAGE_OK};
    cairo_surface_t *surface = bn_decode_image(path, &header->request, &reply);
    close(descriptor);
    bool sent = bn_socket_send(STDIN_FILENO, &reply, sizeof reply);
    if (sent && surface && header->request.operation == BN_IMAGE_DECODE)
        sent = cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS &&
               bn_socket_send(STDIN_FILENO, cairo_image_surface_get_data(surface),
                              (size_t)cairo_image_surface_get_stride(surface) *
                                  cairo_image_surface_get_height(surface));
    cairo_surface_destroy(surface);
    return sent;
}

int main(void)
{
    set_up_process();
    BnImageRequestHeader header;
    while (bn_socket_receive(STDIN_FILENO, &header, sizeof header)) {
        if (!answer_request(&header))
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
