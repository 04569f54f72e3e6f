/* The installed copy, under a prefix other than the configured one. */
#include "support/shell.h"
#include "support/support.h"

#include "config.h"

/* Runs `script` in the scratch directory, after installing into `prefix` there. */
static const char *run_installed_program(const char *script)
{
    g_autofree char *full_script =
        g_strconcat("meson install -C \"$BUILD_DIR\" --no-rebuild --quiet "
                    "--destdir \"$PWD/destdir\"; mv \"destdir" BN_PREFIX "\" prefix;"
                    "PATH=$PWD/prefix/bin:$PATH;",
                    script, NULL);
    return bn_test_run_shell(full_script);
}

static void test_installed_cli_finds_pack_and_renders_as_checkout(void)
{
    const char *out = run_installed_program(
        "ballonet-cli new mod; ballonet-cli check mod prefix/share/ballonet/base;"
        "ballonet-cli render prefix/share/ballonet/base/scenes/dogfight.xml -o a.png --tick 300;"
        "\"$CLI\" render \"$SOURCE_DIR/data/base/scenes/dogfight.xml\" -o b.png "
        "--tick 300;"
        "cmp a.png b.png");
    bn_assert_contains(out, bn_test_get_path("prefix/share/ballonet/base"));
}

static void test_installed_editor_opens_bundled_pack(void)
{
    bn_assert_contains(
        run_installed_program(
            "xvfb-run -a bash -c 'GTK_A11Y=none ballonet & trap \"kill $!\" EXIT;"
            "timeout 60 xdotool search --sync --onlyvisible --name \"Brass and\" getwindowname'"),
        "Brass and Canvas");
}

static void test_example_builds_against_library_with_same_hash(void)
{
    const char *out = run_installed_program(
        "export PKG_CONFIG_PATH=$(dirname $(find $PWD/prefix -name ballonet-sim.pc));"
        "flags=$(pkg-config --define-variable=prefix=$PWD/prefix --cflags --libs ballonet-sim);"
        "cc -Wall -Wextra -Werror \"$SOURCE_DIR/examples/play.c\" $flags -o play;"
        "ballonet-cli compile prefix/share/ballonet/base/scenes/skirmish.xml -o skirmish.setup >&2;"
        "./play skirmish.setup");
    g_auto(GStrv) words = g_strsplit_set(out, " \n", -1);
    g_autofree char *ticks = g_strdup_printf("\"ticks\":%s,", words[0]);
    g_autofree char *hash = g_strdup_printf("\"hash\":\"%s\"", words[1]);
    const char *expected =
        bn_test_run_cli("run", bn_test_get_bundled_path("scenes/skirmish.xml"), "--json", NULL).out;
    bn_assert_contains(expected, ticks);
    bn_assert_contains(expected, hash);
}

static void test_desktop_files_are_valid(void)
{
    const char *out =
        run_installed_program("cd prefix/share;"
                              "desktop-file-validate applications/" BN_APPLICATION_ID ".desktop;"
                              "appstreamcli validate --no-net  "
                              "metainfo/" BN_APPLICATION_ID ".metainfo.xml;"
                              "xmllint --noout icons/hicolor/scalable/apps/" BN_APPLICATION_ID
                              ".svg ballonet/schemas/*.xsd;"
                              "export XDG_DATA_DIRS=$PWD; update-mime-database mime 2>&1;"
                              "gio info -a standard::content-type ballonet/base/pack.xml "
                              "ballonet/base/maps/highlands.tmx");
    bn_assert_contains(out, "content-type: application/x-ballonet+xml\n");
    bn_assert_contains(out, "content-type: application/x-tiled-tmx\n");
}

static void test_man_pages_and_completion_list_commands(void)
{
    const char *out = run_installed_program(
        "for page in prefix/share/man/man1/*; do MANWIDTH=200 man --warnings -l $page 2>&1; done;"
        ". prefix/share/bash-completion/completions/ballonet-cli;"
        "print_completions() { COMP_WORDS=(ballonet-cli \"$@\"); COMP_CWORD=$#; _ballonet_cli "
        "ballonet-cli; "
        "echo \"<${COMPREPLY[*]}>\"; };"
        "print_completions re; print_completions run --t");
    g_assert_null(strstr(out, "warning"));
    bn_assert_contains(out, "ballonet [PACK | FILE]...");
    bn_assert_contains(out, "ballonet-cli shrink SCENE -o FILE");
    bn_assert_contains(out, "--dry-run\n");
    bn_assert_contains(out, "<record render>\n<--ticks --trace>\n");
}

int main(int argc, char **argv)
{
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    bn_test_init(&argc, &argv);
    BN_ADD_TEST(test_installed_cli_finds_pack_and_renders_as_checkout);
    BN_ADD_TEST(test_installed_editor_opens_bundled_pack);
    BN_ADD_TEST(test_example_builds_against_library_with_same_hash);
    BN_ADD_TEST(test_desktop_files_are_valid);
    BN_ADD_TEST(test_man_pages_and_completion_list_commands);
    return g_test_run();
}
