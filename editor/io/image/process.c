#include "io/image/process.h"

#include "io/image/protocol.h"
#include "io/storage/program.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

struct BnImageProcess {
    GPid pid; /* 0 where it did not start, or has ended. */
    int socket;
    clockid_t clock;
    GError *start_error;
};

G_LOCK_DEFINE_STATIC(idle_processes);
static GQueue idle_processes;

static BnImageProcess *start_process(void)
{
    BnImageProcess *process = g_new(BnImageProcess, 1);
    *process = (BnImageProcess){.socket = -1, .clock = CLOCK_MONOTONIC};
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0) {
        process->start_error =
            g_error_new_literal(G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror(errno));
        return process;
    }
    g_autofree char *program = bn_get_image_decoder_path();
    process->socket = sockets[0];
    if (g_spawn_async_with_fds(
            "/", (char *[]){program, NULL}, NULL,
            G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
            NULL, NULL, &process->pid, sockets[1], -1, -1, &process->start_error))
        clock_getcpuclockid(process->pid, &process->clock);
    close(sockets[1]);
    return process;
}

/* Returns the wait status. */
static int stop_process(BnImageProcess *process)
{
    int status = 0;
    kill(process->pid, SIGKILL);
    while (waitpid(process->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    process->pid = 0;
    return status;
}

BnImageProcess *bn_image_process_acquire(void)
{
    G_LOCK(idle_processes);
    BnImageProcess *process = g_queue_pop_head(&idle_processes);
    G_UNLOCK(idle_processes);
    if (!process)
        return start_process();
    if (waitpid(process->pid, NULL, WNOHANG) == 0)
        return process;
    /* It was ended while idle, which says nothing about the next image. */
    process->pid = 0;
    bn_image_process_release(process);
    return bn_image_process_acquire();
}

void bn_image_process_release(BnImageProcess *process)
{
    if (process->pid) {
        G_LOCK(idle_processes);
        g_queue_push_head(&idle_processes, process);
        G_UNLOCK(idle_processes);
        return;
    }
    if (process->socket >= 0)
        close(process->socket);
    g_clear_error(&process->start_error);
    g_free(process);
}

static bool receive_pixels(int descriptor, BnImageResult *result)
{
    const double count = result->width * result->height;
    if (!(result->width >= 1 && result->height >= 1 && count <= BN_IMAGE_MAX_PIXELS))
        return false;
    const size_t size = (size_t)count * sizeof(uint32_t);
    g_autofree void *pixels = g_try_malloc(size);
    if (!pixels || !bn_socket_receive(descriptor, pixels, size))
        return false;
    result->pixels = g_bytes_new_take(g_steal_pointer(&pixels), size);
    return true;
}

static bool exchange_messages(int descriptor, GBytes *bytes, const BnImageRequest *request,
                              BnImageResult *result)
{
    const BnImageRequestHeader header = {g_bytes_get_size(bytes), *request};
    BnImageReplyHeader reply;
    if (!bn_socket_send(descriptor, &header, sizeof header) ||
        !bn_socket_send(descriptor, g_bytes_get_data(bytes, NULL), header.file_size) ||
        !bn_socket_receive(descriptor, &reply, sizeof reply))
        return false;
    *result = (BnImageResult){reply.status, reply.is_vector, reply.width, reply.height, NULL, NULL};
    if (reply.status != BN_IMAGE_OK) {
        reply.detail[sizeof reply.detail - 1] = '\0';
        result->detail = g_strstrip(g_strdelimit(g_utf8_make_valid(reply.detail, -1), "\r\n", ' '));
        return true;
    }
    return request->operation != BN_IMAGE_DECODE || receive_pixels(descriptor, result);
}

BnImageResult *bn_image_process_run(BnImageProcess *process, GBytes *bytes,
                                    const BnImageRequest *request)
{
    BnImageResult *result = g_new0(BnImageResult, 1);
    if (process->start_error) {
        result->status = BN_IMAGE_DECODER_FAILED;
        result->detail = g_strdup(process->start_error->message);
    } else if (!exchange_messages(process->socket, bytes, request, result)) {
        const int status = stop_process(process);
        result->status = WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF
                             ? BN_IMAGE_TIMEOUT
                             : BN_IMAGE_DECODER_FAILED;
        result->detail = WIFSIGNALED(status)
                             ? g_strdup(g_strsignal(WTERMSIG(status)))
                             : g_strdup_printf(_("exit status %d"), WEXITSTATUS(status));
    }
    return result;
}

clockid_t bn_image_process_get_clock(const BnImageProcess *process)
{
    return process->clock;
}
