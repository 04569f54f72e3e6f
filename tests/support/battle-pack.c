#include "support/battle-pack.h"

#define MAP_WIDTH 80
#define MAP_HEIGHT 20

static void write_map(void)
{
    bn_test_write_file("fixture/art/earth.svg",
                       "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'>"
                       "<rect width='8' height='8' fill='#753'/></svg>");
    bn_test_write_file(
        "fixture/maps/earth.tsx",
        "<tileset name='earth' tilewidth='8' tileheight='8' tilecount='1' columns='1'>"
        "<image source='../art/earth.svg' width='8' height='8'/><tile id='0'><properties>"
        "<property name='solid' type='bool' value='true'/></properties></tile></tileset>");
    g_autoptr(GString) map = g_string_new(NULL);
    g_string_printf(
        map,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'>"
        "<properties><property name='view' value='side'/></properties>"
        "<tileset firstgid='1' source='earth.tsx'/>"
        "<layer id='1' name='Ground' width='%d' height='%d'><data encoding='csv'>",
        MAP_WIDTH, MAP_HEIGHT, MAP_WIDTH, MAP_HEIGHT);
    for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++)
        g_string_append_printf(map, "%s%d", i ? "," : "", i / MAP_WIDTH >= MAP_HEIGHT - 2);
    bn_test_write_file("fixture/maps/flat.tmx", g_string_append(map, "</data></layer></map>")->str);
}

static void write_ship(const char *id, const char *top)
{
    g_autofree char *path = g_strdup_printf("fixture/ships/%s.xml", id);
    g_autofree char *ship =
        g_strdup_printf("<ship format='1' kind='building'>\n"
                        "  <module id='1' type='%s' x='0' y='0'/>\n"
                        "  <module id='2' type='block' x='0' y='2'/>\n</ship>\n",
                        top);
    bn_test_write_file(path, ship);
}

const char *bn_fixture_write_pack(const char *extra)
{
    bn_test_write_pack("fixture", "2.1", "");
    bn_test_write_file("fixture/stats/all.xml",
                       "<stats format='1'>\n"
                       "  <weapon id='sling' piercing='20' reload='1' spread='1'/>\n"
                       "  <weapon id='unused'/>\n"
                       "  <module id='block' name='Block' width='2' height='2' flammability='0' "
                       "picture='art/block.svg'/>\n"
                       "  <module id='gun' name='=Gun' parent='block' weapon='sling'/>\n"
                       "  <module id='roost' parent='block' houses='kite' entry='true'/>\n"
                       "  <troop id='kite' name='Kite' flies='true' weapon='peck'/>\n"
                       "  <weapon id='peck' range='5'/>\n"
                       "  <troop id='walker' name='Walker'/>\n"
                       "</stats>\n");
    bn_test_write_file("fixture/art/block.svg",
                       "<svg xmlns='http://www.w3.org/2000/svg' width='64' height='64'>"
                       "<circle cx='32' cy='32' r='30' fill='#c80'/></svg>");
    write_map();
    write_ship("tower", "gun");
    write_ship("roost", "roost");
    write_ship("shed", "block");
    write_ship("barn", "block");
    g_autofree char *scene =
        g_strconcat("<scene format='1' name='Main' map='flat' time-limit='30'>\n"
                    "  <side id='red' name='Red'>\n"
                    "    <ship id='1' blueprint='tower' x='30' y='16'/>\n"
                    "    <ship id='2' blueprint='roost' x='20' y='16'/>\n"
                    "    <ship id='3' blueprint='shed' x='12' y='16'/>\n"
                    "    <troop id='4' type='walker' x='3.5' y='17.5'/>\n"
                    "  </side>\n"
                    "  <side id='blue' name='Blue'>\n"
                    "    <ship id='5' blueprint='shed' x='50' y='16'/>\n"
                    "  </side>\n",
                    extra, "\n</scene>\n", NULL);
    return bn_test_write_file("fixture/scenes/main.xml", scene);
}

BnNode *find_element(BnNode *parent, const char *name, const char *id)
{
    BN_FOR_EACH_CHILD (child, parent, NULL) {
        const bool matches =
            bn_node_is(child, name) && g_strcmp0(bn_node_get(child, "id"), id) == 0;
        BnNode *found = matches ? child : find_element(child, name, id);
        if (found)
            return found;
    }
    return NULL;
}

BnPackFixture bn_fixture_open_scene(const char *path)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnPackFixture fixture = {.workspace = bn_test_open_workspace(path)};
    fixture.scene = bn_workspace_get_document(fixture.workspace, path, problems);
    fixture.compiled = bn_compile_scene(fixture.workspace, fixture.scene, problems);
    g_assert_cmpstr(bn_test_describe_problems(problems), ==, "");
    return fixture;
}

void bn_pack_fixture_clear(BnPackFixture *fixture)
{
    bn_compiled_unref(fixture->compiled);
    g_object_unref(fixture->workspace);
}

uint64_t get_battle_hash(const BnBattle *battle)
{
    const BnCheckpoint checkpoint = bn_battle_checkpoint(battle);
    return bn_checkpoint_hash(&checkpoint);
}

uint64_t compute_hash_at_tick(const BnCompiled *scene, int tick)
{
    BnBattle *battle = bn_battle_new(scene->setup, (uint32_t)scene->seed);
    while (bn_battle_tick(battle) < tick && bn_battle_step(battle))
        continue;
    const uint64_t hash = get_battle_hash(battle);
    bn_battle_free(battle);
    return hash;
}
