/* The real tri-gtp between pipes, one of which closes. */
#include "testing.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 60000 };

typedef struct child {
    pid_t id;
    int input, output;
    int alive; /* hangs up when the child ends */
} child;

static child start(const char *commands, bool ignore_sigpipe)
{
    int in[2];
    int out[2];
    int alive[2];
    assert_true(pipe(in) == 0 && pipe(out) == 0 && pipe(alive) == 0);
    pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        close(in[1]);
        close(out[0]);
        signal(SIGPIPE, ignore_sigpipe ? SIG_IGN : SIG_DFL);
        execl(TRI_GTP_PROGRAM, "tri-gtp", "--game", "hex", "--threads", "1", (char *)NULL);
        _exit(127);
    }
    close(in[0]);
    close(out[1]);
    close(alive[1]);
    assert_int_equal(write(in[1], commands, strlen(commands)), strlen(commands));
    return (child){id, in[1], out[0], alive[0]};
}

static void expect(const child *gtp, const char *replies)
{
    for (char c; *replies; replies++) {
        assert_int_equal(read(gtp->output, &c, 1), 1);
        assert_int_equal(c, *replies);
    }
}

static int wait_for_end(const child *gtp)
{
    bool ended = poll(&(struct pollfd){.fd = gtp->alive, .events = POLLIN}, 1, PATIENCE_MS) == 1;
    if (!ended)
        kill(gtp->id, SIGKILL);
    int status;
    assert_int_equal(waitpid(gtp->id, &status, 0), gtp->id);
    close(gtp->alive);
    assert_true(ended);
    return status;
}

/* None of these solves of the empty 11 x 11 board would ever end. */
static void it_ends_when_nobody_reads(void **state)
{
    (void)state;
    const char *inputs[] = {"name\ntri-solve b\ntri-solve w\n", "name\ntri-winning-moves b\n",
                            "name\n"};
    for (int i = 0; i < 2 * TRI_COUNT(inputs); i++) {
        child gtp = start(inputs[i / 2], i % 2);
        expect(&gtp, "= Tri\n\n");
        bool close_input = i == 0;
        if (close_input)
            close(gtp.input);
        close(gtp.output);
        int status = wait_for_end(&gtp);
        assert_true(WIFEXITED(status) ? WEXITSTATUS(status) == 1 : WTERMSIG(status) == SIGPIPE);
        if (!close_input)
            close(gtp.input);
    }
}

static void the_end_of_the_input_cuts_no_command_short(void **state)
{
    (void)state;
    child gtp = start("boardsize 5\ntri-winning-moves b\nname\n", false);
    close(gtp.input);
    expect(&gtp, "= \n\n= e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5\n\n= Tri\n\n");
    assert_int_equal(wait_for_end(&gtp), 0);
    close(gtp.output);
}

/* Far more lines than the program reads ahead. */
static void a_long_script_is_answered_in_full(void **state)
{
    (void)state;
    enum { LINES = 700 };
    char script[5 * LINES + 1] = "";
    for (int i = 0; i < LINES; i++)
        snprintf(script + 5 * i, 6, "name\n");
    child gtp = start(script, false);
    close(gtp.input);
    for (int i = 0; i < LINES; i++)
        expect(&gtp, "= Tri\n\n");
    assert_int_equal(wait_for_end(&gtp), 0);
    close(gtp.output);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_ends_when_nobody_reads),
        cmocka_unit_test(the_end_of_the_input_cuts_no_command_short),
        cmocka_unit_test(a_long_script_is_answered_in_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
