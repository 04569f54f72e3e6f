#include "io/replay/isolated-run.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static void simulate_with_timeout(const BnIsolationOptions *options, BnRun *run, int last_tick,
                                  BnFailure *shared)
{
    const double seconds = options->timeout_seconds;
    const struct itimerval timer = {
        .it_value = {(time_t)seconds, (suseconds_t)(fmod(seconds, 1) * G_USEC_PER_SEC)}};
    while (!bn_run_is_complete(run) && bn_run_get_length(run) < last_tick) {
        setitimer(ITIMER_PROF, &timer, NULL);
        options->extend_run(run, bn_run_get_length(run) + BN_TICKS_PER_SECOND);
        shared->tick = bn_run_get_length(run);
    }
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
}

/* Runs in the child process, which exits without freeing anything. */
static void simulate_scene(BnWorkspace *workspace, BnDocument *scene, bool to_end,
                           const BnIsolationOptions *options, BnFailure *shared)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    BnCompiled *compiled = bn_compile_scene(workspace, scene, NULL);
    if (!compiled)
        return;
    BnRun *run = bn_run_new(compiled);
    int index = 0;
    BN_FOR_EACH_CHILD (node, bn_document_get_root(scene), "expect") {
        BnExpectation expectation;
        BnVerdict verdict = {.kind = BN_VERDICT_MET};
        const bool valid = bn_expectation_read(node, &expectation, NULL);
        while (valid &&
               (verdict = bn_expectation_evaluate(&expectation, run)).kind == BN_VERDICT_PENDING)
            simulate_with_timeout(options, run, 2 * bn_run_get_length(run) + 1, shared);
        if (bn_verdict_is_failure(verdict)) {
            *shared = bn_failure_diagnose(&expectation, verdict, run);
            shared->expectation_index = index;
            return;
        }
        index++;
    }
    if (to_end)
        simulate_with_timeout(options, run, BN_LAST_TICK, shared);
}

static bool set_start_error(GError **error)
{
    const int code = errno;
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code),
                _("cannot start a child process: %s"), g_strerror(code));
    return false;
}

bool bn_find_failure_isolated(BnWorkspace *workspace, BnDocument *scene, bool to_end,
                              BnFailure *failure, void *options, GError **error)
{
    BnFailure *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return set_start_error(error);
    const pid_t child = fork();
    if (child == 0) {
        simulate_scene(workspace, scene, to_end, options, shared);
        _exit(0);
    }
    int status = 0;
    const bool finished = (child > 0 && waitpid(child, &status, 0) > 0) || set_start_error(error);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF)
        *failure = (BnFailure){.kind = BN_FAILURE_HANG, .tick = shared->tick};
    else if (status != 0)
        *failure = (BnFailure){.kind = BN_FAILURE_CRASH, .tick = shared->tick, .status = status};
    else
        *failure = *shared;
    munmap(shared, sizeof *shared);
    return finished;
}
