#include "io/image/decoder.h"

#include "io/image/process.h"

/* How long the main thread waits for one request, and for all of one main loop iteration. Both
 * count the decoder's CPU time, so that ordinary images are in the first frame under any load. */
#define REQUEST_WAIT_US (100 * G_TIME_SPAN_MILLISECOND)
#define ITERATION_WAIT_US (300 * G_TIME_SPAN_MILLISECOND)
/* The wall-clock bound, for a decoder that gets no CPU time at all. */
#define MAX_WAIT_US (5 * G_TIME_SPAN_SECOND)
#define POLL_INTERVAL_US (10 * G_TIME_SPAN_MILLISECOND)
#define THREAD_COUNT 3

typedef struct {
    GBytes *bytes;
    BnImageRequest request;
    BnImageCallback callback;
    gpointer data;
    /* `mutex` guards the rest. */
    bool is_deferred; /* The main thread no longer waits for it. */
    bool has_started;
    clockid_t clock;
    int64_t start_us; /* On `clock`. */
    int64_t used_us;
    BnImageResult *result;
} Job;

static GMutex mutex;
static GCond job_finished;

static struct {
    bool is_deferring;
    GThreadPool *decode_pool;
    GThreadPool *validation_pool; /* Separate, so that checking a pack delays no frame. */
    int deferred_count;           /* In `decode_pool`. */
    int64_t waited_us;            /* In this main loop iteration. */
    guint reset_source;
} state;

static int64_t read_clock_us(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return time.tv_sec * G_TIME_SPAN_SECOND + time.tv_nsec / 1000;
}

static void update_used_time(Job *job)
{
    if (job->has_started)
        job->used_us = MAX(read_clock_us(job->clock) - job->start_us, job->used_us);
}

/* Frees `job`, and returns its result. */
static BnImageResult *finish_job(Job *job)
{
    BnImageResult *result = job->result;
    g_bytes_unref(job->bytes);
    g_free(job);
    return result;
}

static gboolean deliver_result(gpointer data)
{
    Job *job = data;
    state.deferred_count -= job->request.operation != BN_IMAGE_VALIDATE;
    job->callback(job->result, job->data);
    finish_job(job);
    return G_SOURCE_REMOVE;
}

static void run_job(gpointer data, gpointer unused)
{
    Job *job = data;
    BnImageProcess *process = bn_image_process_acquire();
    g_mutex_lock(&mutex);
    job->has_started = true;
    job->clock = bn_image_process_get_clock(process);
    job->start_us = read_clock_us(job->clock);
    g_mutex_unlock(&mutex);

    BnImageResult *result = bn_image_process_run(process, job->bytes, &job->request);

    g_mutex_lock(&mutex);
    update_used_time(job);
    bn_image_process_release(process);
    job->result = result;
    if (job->is_deferred)
        g_idle_add_full(G_PRIORITY_DEFAULT, deliver_result, job, NULL);
    g_cond_signal(&job_finished);
    g_mutex_unlock(&mutex);
}

static gboolean reset_waited_time(gpointer unused)
{
    state.waited_us = 0;
    state.reset_source = 0;
    return G_SOURCE_REMOVE;
}

/* Returns whether `job` finished within `timeout_us` of CPU time. If not, it is now deferred. */
static bool wait_for_job(Job *job, int64_t timeout_us)
{
    const int64_t deadline = g_get_monotonic_time() + MAX_WAIT_US;
    g_mutex_lock(&mutex);
    while (!job->result && job->used_us < timeout_us && g_get_monotonic_time() < deadline) {
        if (!g_cond_wait_until(&job_finished, &mutex, g_get_monotonic_time() + POLL_INTERVAL_US))
            update_used_time(job);
    }
    job->is_deferred = !job->result;
    state.waited_us += job->used_us;
    g_mutex_unlock(&mutex);
    if (!state.reset_source)
        state.reset_source = g_idle_add_full(G_PRIORITY_HIGH, reset_waited_time, NULL, NULL);
    return !job->is_deferred;
}

static void push_job(GThreadPool **pool, int thread_count, Job *job)
{
    if (!*pool)
        *pool = g_thread_pool_new(run_job, NULL, thread_count, FALSE, NULL);
    g_thread_pool_push(*pool, job, NULL);
}

static BnImageResult *run_request(GBytes *bytes, const BnImageRequest *request,
                                  BnImageCallback callback, gpointer data)
{
    if (!state.is_deferring) {
        BnImageProcess *process = bn_image_process_acquire();
        BnImageResult *result = bn_image_process_run(process, bytes, request);
        bn_image_process_release(process);
        return result;
    }
    Job *job = g_new(Job, 1);
    *job =
        (Job){.bytes = g_bytes_ref(bytes), .request = *request, .callback = callback, .data = data};
    if (request->operation == BN_IMAGE_VALIDATE) {
        job->is_deferred = true;
        push_job(&state.validation_pool, 1, job);
        return NULL;
    }
    const bool has_free_thread = state.deferred_count < THREAD_COUNT;
    push_job(&state.decode_pool, THREAD_COUNT, job);
    if (wait_for_job(
            job, has_free_thread ? MIN(REQUEST_WAIT_US, ITERATION_WAIT_US - state.waited_us) : 0))
        return finish_job(job);
    state.deferred_count++;
    return NULL;
}

static bool is_blocking(void)
{
    return !state.is_deferring;
}

const BnImageDecoder bn_image_decoder = {run_request, is_blocking};

bool bn_image_decoder_set_blocking(bool blocking)
{
    const bool previous = is_blocking();
    state.is_deferring = !blocking;
    return previous;
}

void bn_image_decoder_preload(void)
{
    bn_image_process_release(bn_image_process_acquire());
}
