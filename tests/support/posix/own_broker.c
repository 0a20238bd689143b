#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for POSIX */
#include "own_broker.h"

#include "child_process.h"
#include "scratch_files.h"
#include "text_buffer.h"
#include "threads.h"

#include <netinet/in.h>
#include <pwd.h>
#include <sys/socket.h>
#include <unistd.h>

#define OPEN "allow_anonymous true\n"
#define WEBSOCKETS "protocol websockets\nsocket_domain ipv4\n"
#define CERTIFIED(name) "keyfile key.pem\ncertfile " name ".pem\n"

static const struct {
    const char *scheme, *path, *settings;
} doors[DOOR_COUNT] = {{"mqtt", "", OPEN},
                       {"ws", "/mqtt", OPEN WEBSOCKETS},
                       {"mqtts", "", OPEN CERTIFIED("valid")},
                       {"wss", "/mqtt", OPEN WEBSOCKETS CERTIFIED("valid")},
                       {"mqtts", "", OPEN CERTIFIED("expired")},
                       {"mqtt", "", "allow_anonymous false\n"},
                       {"mqtt", "", OPEN "acl_file nothing\n"}};

static tri_child *running;
static int first_port;
static char addresses[DOOR_COUNT][64];
static char folder[1024];

static bool is_free(int port)
{
    struct sockaddr_in place = {.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int trial = socket(AF_INET, SOCK_STREAM, 0);
    bool is_bound = bind(trial, (struct sockaddr *)&place, sizeof place) == 0;
    close(trial);
    return is_bound;
}

/* Below those that the system hands out, which it might while the broker is down. A socket on the
 * port before them keeps other tests off. */
static void choose_ports(void)
{
    enum { LOWEST = 12000, BLOCKS = 2000, BLOCK = 10 };
    static int keeper = -1;
    for (int block = (int)getpid(); keeper < 0; block++) {
        first_port = LOWEST + block % BLOCKS * BLOCK + 1;
        struct sockaddr_in place = {.sin_family = AF_INET,
                                    .sin_port = htons((uint16_t)(first_port - 1)),
                                    .sin_addr = {htonl(INADDR_LOOPBACK)}};
        keeper = socket(AF_INET, SOCK_STREAM, 0);
        bool are_free = bind(keeper, (struct sockaddr *)&place, sizeof place) == 0;
        for (int door = 0; door < DOOR_COUNT; door++)
            are_free &= is_free(broker_port((broker_door)door));
        if (!are_free) {
            close(keeper);
            keeper = -1;
        }
    }
}

static void make_certificates(void)
{
#define NEW_KEY "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
#define SIGN                                                                                       \
    "openssl ca -batch -notext -config ca.txt -in asked.pem -cert authority.pem -keyfile own.pem"
    put_file("broker/ca.txt",
             "[ca]\ndefault_ca = own\n[own]\ndatabase = index.txt\nnew_certs_dir = .\n"
             "rand_serial = yes\nunique_subject = no\ndefault_md = sha256\npolicy = any\n"
             "[any]\ncommonName = supplied\n");
    put_file("broker/index.txt", "");
    assert_mentions(
        output_of("cd broker && { openssl req -x509 " NEW_KEY " -keyout own.pem -out authority.pem "
                  "-subj /CN=Authority && openssl req " NEW_KEY " -keyout key.pem -out asked.pem "
                  "-subj /CN=127.0.0.1 && " SIGN " -days 30 -out valid.pem && " SIGN
                  " -startdate 200101000000Z -enddate 200201000000Z -out expired.pem && "
                  "echo certified; } 2>&1"),
        "certified");
}

void start_broker(void)
{
    kill_broker();
    choose_ports();
    assert_true(tri_folder_make("broker", NULL) && getcwd(folder, sizeof folder));
    make_certificates();
    tri_buffer text = {0};
    tri_buffer_print(&text, "per_listener_settings true\nset_tcp_nodelay true\nuser %s\n",
                     getpwuid(geteuid())->pw_name);
    for (int door = 0; door < DOOR_COUNT; door++) {
        int port = broker_port((broker_door)door);
        tri_buffer_print(&text, "listener %d 127.0.0.1\n%s", port, doors[door].settings);
        snprintf(addresses[door], sizeof *addresses, "%s://127.0.0.1:%d%s", doors[door].scheme,
                 port, doors[door].path);
    }
    put_file("broker/settings", tri_buffer_text(&text));
    put_file("broker/nothing", "topic read nothing\n");
    tri_buffer_cut(&text, 0);
    tri_buffer_print(&text, "%s/broker/authority.pem", folder);
    setenv("SSL_CERT_FILE", tri_buffer_text(&text), 1);
    tri_buffer_free(&text);
    revive_broker();
}

void kill_broker(void)
{
    tri_child_free(running);
    running = NULL;
}

void revive_broker(void)
{
    char command[sizeof folder + 128];
    output_of("rm -f '%s/broker/log'", folder);
    snprintf(command, sizeof command,
             "cd '%s/broker' && echo $$ >pid && PATH=$PATH:/usr/sbin exec mosquitto -c settings "
             ">log 2>&1",
             folder);
    running = tri_child_start(command, NULL);
    assert_non_null(running);
    /* No test is about time: this is only where waiting gives up. */
    for (double give_up = tri_clock() + 60; !*output_of("grep -s running '%s/broker/log'", folder);
         usleep(20000))
        if (tri_clock() > give_up || tri_child_state_of(running, &(int){0}) != TRI_CHILD_RUNNING)
            fail_msg("mosquitto did not start: %s", output_of("cat '%s/broker/log'", folder));
}

int broker_port(broker_door door)
{
    return first_port + (int)door;
}

const char *broker_address(broker_door door)
{
    return addresses[door];
}

int broker_kilobytes(void)
{
    return (int)strtol(
        output_of("sed -n 's/^VmHWM://p' \"/proc/$(cat '%s/broker/pid')/status\"", folder), NULL,
        10);
}
