/* The translations and the manual are up to date. */
#include "support/shell.h"
#include "support/support.h"

#include "config.h"

static void test_template_matches_source(void)
{
    g_assert_cmpstr(
        bn_test_run_shell("\"$SOURCE_DIR/po/extract\" | diff \"$SOURCE_DIR/po/ballonet.pot\" - || "
                          "echo 'run ./dev generate'"),
        ==, "");
}

static void test_translations_are_complete_and_valid(void)
{
    const char *checked = bn_test_run_shell(
        "cd \"$SOURCE_DIR/po\"; for language in $(cat LINGUAS); do msgcmp $language.po "
        "ballonet.pot;"
        "msgfmt --check -o /dev/null $language.po; msgattrib --only-obsolete $language.po; echo "
        "$language; done");
    g_assert_cmpstr(checked, ==, bn_test_read_file(BN_SOURCE_DIR "/po/LINGUAS"));
}

static void test_german_locale_translates_messages_but_not_numbers(void)
{
    bn_test_write_file("hut.xml", "<ship format='1'><module id='1' type='canon'/></ship>");
    const char *out = bn_test_run_shell(
        "localedef -i de_DE -f UTF-8 ./de_DE.UTF-8; PATH=$BUILD_DIR/editor/cli:$PATH;"
        "play() { ballonet-cli run \"$SOURCE_DIR/data/base/scenes/dogfight.xml\" --ticks 9 --trace "
        "$1.csv; "
        "ballonet-cli stats export \"$SOURCE_DIR/data/base\" weapons -o $1-weapons.csv; };"
        "play english; export LOCPATH=$PWD LC_ALL=de_DE.UTF-8 LANGUAGE=de; play german;"
        "cmp english.csv german.csv; cmp english-weapons.csv german-weapons.csv;"
        "ballonet-cli check hut.xml 2>&1 || grep 'Comment.de' \"$BUILD_DIR\"/data/*.desktop");
    bn_assert_contains(out, "hut.xml:1: error: type: ");
    bn_assert_contains(out, "meinten Sie");
    bn_assert_contains(out, "Comment[de]=");
}

static bool has_heading(const char *page, const char *anchor)
{
    g_autofree char *words = g_strdelimit(g_strdup(anchor), "-", '.');
    g_autofree char *pattern = g_strdup_printf("^#+ %s$", words);
    return g_regex_match_simple(pattern, bn_test_read_file(page),
                                G_REGEX_MULTILINE | G_REGEX_CASELESS, 0);
}

static int check_links(const char *page)
{
    g_autoptr(GRegex) link = g_regex_new("\\]\\(([^)#:]*)#?([^):]*)\\)", 0, 0, NULL);
    g_autofree char *directory = g_path_get_dirname(page);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(link, bn_test_read_file(page), 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), count++) {
        g_autofree char *file = g_match_info_fetch(match, 1);
        g_autofree char *anchor = g_match_info_fetch(match, 2);
        g_autofree char *target = *file ? g_build_filename(directory, file, NULL) : g_strdup(page);
        if (!g_file_test(target, G_FILE_TEST_EXISTS) || (*anchor && !has_heading(target, anchor)))
            g_error("%s: the link to %s#%s has no target", page, file, anchor);
    }
    return count;
}

static void test_manual_links_resolve(void)
{
    g_auto(GStrv) pages = g_strsplit(
        bn_test_run_shell("printf '%s\\n' \"$SOURCE_DIR\"/README.md \"$SOURCE_DIR\"/docs/*.md"),
        "\n", -1);
    int count = 0;
    for (char **page = pages; **page; page++)
        count += check_links(*page);
    g_assert_cmpint(count, >, 50);
}

int main(int argc, char **argv)
{
    bn_test_init(&argc, &argv);
    BN_ADD_TEST(test_template_matches_source);
    BN_ADD_TEST(test_translations_are_complete_and_valid);
    BN_ADD_TEST(test_german_locale_translates_messages_but_not_numbers);
    BN_ADD_TEST(test_manual_links_resolve);
    return g_test_run();
}
