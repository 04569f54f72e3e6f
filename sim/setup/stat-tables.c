/* The field tables of the stat records. Every value within a field's range must simulate safely. */
#include "core/field-macros.h"
#include "core/record.h"
#include "setup/parts.h"

#define BODY BN_TEXT("Body")
#define INTERIOR BN_TEXT("Interior")
#define CREW BN_TEXT("Crew")
#define MACHINERY BN_TEXT("Machinery")
#define SUPPLIES BN_TEXT("Supplies")
#define WEAPON BN_TEXT("Weapon")
#define HAZARDS BN_TEXT("Hazards")
#define DAMAGE BN_TEXT("Damage")
#define AIMING BN_TEXT("Aiming")
#define FIRING BN_TEXT("Firing")
#define BOARDING BN_TEXT("Boarding")
#define FLIGHT BN_TEXT("Flight")
#define SORTIES BN_TEXT("Sorties")
#define EFFECT BN_TEXT("Effect")
#define LOADS BN_TEXT("loads")

static const char *const doors[] = {"left", "right", "top", "bottom", NULL};
static const char *const travels[] = {"land", "surf", "shallows", "sea", "ocean", "solid", NULL};
static const char *const triggers[] = {"stand", "enter", NULL};
static const char *const lines[BN_MAX_MODULE_SIZE + 1] = {
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", NULL};

#define RECORD BnModuleStats
static const BnField module_rows[] = {
    BN_INT("width", width, 1, BN_MAX_MODULE_SIZE, 1, BN_CELLS, BODY, BN_TEXT("Width"),
           BN_TEXT("How many cells it covers from left to right.")),
    BN_INT("height", height, 1, BN_MAX_MODULE_SIZE, 1, BN_CELLS, BODY, BN_TEXT("Height"),
           BN_TEXT("How many cells it covers from top to bottom.")),
    BN_REAL("health", health, 1, 1e6, 100, NULL, BODY, BN_TEXT("Health"),
            BN_TEXT("The damage that destroys it.")),
    BN_REAL("weight", weight, 0.125, 1e6, 10, NULL, BODY, BN_TEXT("Weight"),
            BN_TEXT("Its weight without armour.")),
    BN_REAL("cost", cost, 0, 1e6, 10, NULL, BODY, BN_TEXT("Cost"),
            BN_TEXT("Its cost without armour or troops.")),
    BN_BOOL("armoured", armoured, true, BODY, BN_TEXT("Takes armour"),
            BN_TEXT("Whether the ship's armour covers its cells.")),
    BN_BOOL("tall", tall, false, BODY, BN_TEXT("Tall"),
            BN_TEXT("On a deck plan, the ship's own guns cannot fire across it.")),

    BN_BOOL("interior", interior, true, INTERIOR, BN_TEXT("Has an interior"),
            BN_TEXT("Whether troops can go inside it.")),
    BN_FLAGS("doors", doors, doors, 15, INTERIOR, BN_TEXT("Doors"),
             BN_TEXT("The walls that open to a neighbour. Both modules need a door, and in side "
                     "view a way up needs a ladder in the lower one.")),
    BN_FLAGS("floors", floors, lines, 0, INTERIOR, BN_TEXT("Upper floors"),
             BN_TEXT("The rows, from 0 at the top, that have a floor. The bottom row always has.")),
    BN_FLAGS("ladders", ladders, lines, 0, INTERIOR, BN_TEXT("Ladders"),
             BN_TEXT("The columns, from 0 at the left, that have a ladder.")),
    BN_BOOL("entry", entry, false, INTERIOR, BN_TEXT("Entry point"),
            BN_TEXT("Boarders come in and go out here. A ship with no such module is entered by "
                    "any door that faces outside.")),

    BN_INT("crew", crew, 0, 32, 0, NULL, CREW, BN_TEXT("Crew needed"),
           BN_TEXT("It stops unless this many are at their posts.")),
    BN_BOOL("bridge", bridge, false, CREW, BN_TEXT("Bridge"),
            BN_TEXT("The ship is steered from here, and boarders capture it here.")),
    BN_REFERENCE("houses", houses, BN_KIND_TROOP, CREW, BN_TEXT("Houses"),
                 BN_TEXT("The type of crew, boarder or flyer that starts here.")),
    BN_INT("housed", housed, 0, 100, 1, NULL, CREW, BN_TEXT("Number housed"),
           BN_TEXT("How many of that type start here.")),
    BN_REAL("launch-time", launch_time, 0, 600, 2, BN_SECONDS, CREW, BN_TEXT("Launch interval"),
            BN_TEXT("The time between one flyer's launch and the next.")),

    BN_REAL("lift", lift, 0, 1e7, 0, NULL, MACHINERY, BN_TEXT("Lift"),
            BN_TEXT("The weight that it holds up. Lift to spare raises the ceiling.")),
    BN_REAL("thrust", thrust, 0, 1e7, 0, NULL, MACHINERY, BN_TEXT("Thrust"),
            BN_TEXT("Thrust equal to the ship's weight gives 10 cells a second.")),
    BN_REAL("turn", turn, 0, 1e7, 0, NULL, MACHINERY, BN_TEXT("Turning force"),
            BN_TEXT("Makes it a rudder. A force equal to the ship's weight turns it 100 degrees a "
                    "second.")),
    BN_REAL("ram", ram, 1, 100, 1, NULL, MACHINERY, BN_TEXT("Ram"),
            BN_TEXT("When it strikes a ship, it deals this many times the damage, and takes this "
                    "many times less.")),
    BN_REAL("pump", pump, 0, 1000, 0, BN_CELLS, MACHINERY, BN_TEXT("Pump"),
            BN_TEXT("The number of holed cells whose water it can keep up with.")),
    BN_REAL("power", power, 0, 1e5, 0, BN_PER_SECOND, MACHINERY, BN_TEXT("Power"),
            BN_TEXT("What it adds to the ship's power reserve while it works.")),
    BN_REAL("power-reserve", power_reserve, 0, 1e5, 0, NULL, MACHINERY, BN_TEXT("Power reserve"),
            BN_TEXT("How much power it can keep. The reserve starts full.")),

    BN_INT("ammunition", stores[BN_SUPPLY_AMMUNITION], 0, 100000, 0, LOADS, SUPPLIES,
           BN_TEXT("Ammunition stored"), BN_TEXT("The loads that crew can fetch for guns.")),
    BN_INT("coal", stores[BN_SUPPLY_COAL], 0, 100000, 0, LOADS, SUPPLIES, BN_TEXT("Coal stored"),
           BN_TEXT("The loads that crew can fetch for modules that burn coal.")),
    BN_INT("water", stores[BN_SUPPLY_WATER], 0, 100000, 0, LOADS, SUPPLIES, BN_TEXT("Water stored"),
           BN_TEXT("The loads that crew can fetch to fight fires.")),
    BN_REAL("coal-time", coal_time, 0, 3600, 0, BN_SECONDS, SUPPLIES, BN_TEXT("Time per coal load"),
            BN_TEXT("How long one load of coal keeps it working. At 0 it needs none.")),
    BN_INT("ready-loads", ready_loads, 1, 100, 2, LOADS, SUPPLIES, BN_TEXT("Ready loads"),
           BN_TEXT("The ammunition or coal that it starts with, and that crew keep it filled to.")),

    BN_REFERENCE("weapon", weapon, BN_KIND_WEAPON, WEAPON, BN_TEXT("Weapon"),
                 BN_TEXT("Makes it a gun.")),
    BN_REAL("aim", aim, -360, 360, 0, BN_DEGREES, WEAPON, BN_TEXT("Direction"),
            BN_TEXT("The middle of its arc: 0 is ahead, 90 down or to starboard, -90 up or to "
                    "port.")),
    BN_ROW(BN_FIELD_POINTS, "firepoints", firepoints, WEAPON, BN_TEXT("Firepoints"),
           BN_TEXT("Where the barrels end, from its top left corner. With none, they are spread "
                   "along the side that it aims from."),
           BN_RANGE(-4, BN_MAX_MODULE_SIZE + 4, 0), .unit = BN_CELLS),

    BN_REAL("flammability", flammability, 0, 1, 0.25, NULL, HAZARDS, BN_TEXT("Flammability"),
            BN_TEXT("How readily it catches fire and burns. At 0 it never does.")),
    BN_REAL("burn", burn, 0, 1e5, 5, BN_PER_SECOND, HAZARDS, BN_TEXT("Fire damage"),
            BN_TEXT("The health that it loses while it is fully ablaze.")),
    BN_REAL("explosion", explosion, 0, 1e5, 0, NULL, HAZARDS, BN_TEXT("Explosion"),
            BN_TEXT("The strength of the blast when it is destroyed.")),
    BN_REAL("explosion-falloff", explosion_falloff, 0.0625, 1e5, 1, NULL, HAZARDS,
            BN_TEXT("Explosion falloff"), BN_TEXT("The strength that the blast loses each cell.")),

    BN_REAL("yard-reach", shipwright.reach, 0, 64, 0, BN_CELLS, BN_TEXT("Shipwright"),
            BN_TEXT("Reach"),
            BN_TEXT("How far from its building it repairs and launches. Above 0, the module is a "
                    "shipwright.")),
    BN_REAL("yard-repair", shipwright.repair_rate, 0, 100000, 0, BN_PER_SECOND,
            BN_TEXT("Shipwright"), BN_TEXT("Repair rate"),
            BN_TEXT("The health that it gives each friendly boat and ship in reach.")),
    BN_REAL("yard-build", shipwright.build_rate, 0, 100000, 0, BN_PER_SECOND, BN_TEXT("Shipwright"),
            BN_TEXT("Building rate"), BN_TEXT("The cost that it builds in a second.")),
};
#undef RECORD

#define RECORD BnWeaponStats
static const BnField weapon_rows[] = {
    BN_REAL("piercing", piercing, 0, 1e5, 0, NULL, DAMAGE, BN_TEXT("Piercing damage"),
            BN_TEXT("The damage to the one cell or troop that a shot strikes.")),
    BN_REAL("blast", blast, 0, 1e5, 0, NULL, DAMAGE, BN_TEXT("Blast"),
            BN_TEXT("The damage to each cell and troop at the centre of a shot's blast.")),
    BN_REAL("falloff", falloff, 0.0625, 1e5, 1, NULL, DAMAGE, BN_TEXT("Blast falloff"),
            BN_TEXT("The strength that the blast loses each cell. Blast divided by falloff is its "
                    "radius.")),
    BN_REAL("incendiary", incendiary, 0, 1, 0, NULL, DAMAGE, BN_TEXT("Incendiary"),
            BN_TEXT("The chance that a hit sets fire to a module of flammability 1.")),

    BN_REAL("range", range, 0, 1000, 40, BN_CELLS, AIMING, BN_TEXT("Range"),
            BN_TEXT("How far away it fires on ships. At 0 it never does.")),
    BN_REAL("troop-range", troop_range, 0, 1000, 0, BN_CELLS, AIMING, BN_TEXT("Range on troops"),
            BN_TEXT("How far away it fires on troops and flyers. At 0 it never does.")),
    BN_REAL("arc", arc, 1, 360, 90, BN_DEGREES, AIMING, BN_TEXT("Arc"),
            BN_TEXT("The whole angle that a ship's gun can cover.")),
    BN_REAL("spread", spread, 0, 90, 2, BN_DEGREES, AIMING, BN_TEXT("Spread"),
            BN_TEXT("The maximum deviation of a shot, to either side.")),
    BN_REAL("tracking-error", tracking_error, 0, 4, 0.4, NULL, AIMING, BN_TEXT("Tracking error"),
            BN_TEXT("Adds a deviation of up to this fraction of the distance that the target moves "
                    "during aiming and flight. This makes fast flyers hard to hit.")),
    BN_REAL("speed", speed, 1, 480, 60, BN_SPEED, AIMING, BN_TEXT("Shot speed"),
            BN_TEXT("How fast its shots travel.")),
    BN_REAL("gravity", gravity, 0, 4, 0, NULL, AIMING, BN_TEXT("Gravity"),
            BN_TEXT("How much its shots drop in side view: 0 for a straight line, 1 for a lob or a "
                    "bomb. Gunners allow for it.")),

    BN_INT("barrels", barrels, 1, BN_MAX_BARRELS, 1, NULL, FIRING, BN_TEXT("Barrels"),
           BN_TEXT("The firepoints in its bank. Each factoring of this is a firing pattern.")),
    BN_INT("volley", volley, 0, BN_MAX_BARRELS, 0, NULL, FIRING, BN_TEXT("Shots a volley"),
           BN_TEXT("The pattern that it starts in. At 0 all barrels fire at once.")),
    BN_REAL("reload", reload, 0.03125, 600, 3, BN_SECONDS, FIRING, BN_TEXT("Reload"),
            BN_TEXT("The time in which every barrel fires once, in any pattern.")),
    BN_INT("shots-per-load", shots_per_load, 0, 10000, 0, NULL, FIRING, BN_TEXT("Shots per load"),
           BN_TEXT("How many shots a ship's gun gets from a load of ammunition. At 0 it needs "
                   "none.")),
    BN_REAL("power", power, 0, 1e4, 0, NULL, FIRING, BN_TEXT("Power per shot"),
            BN_TEXT("What each shot draws from the ship's power reserve.")),
};
#undef RECORD

#define RECORD BnArmourStats
static const BnField armour_rows[] = {
    BN_REAL("piercing", piercing, 0, 1e5, 0, NULL, DAMAGE, BN_TEXT("Against piercing"),
            BN_TEXT("What a cell subtracts from piercing damage.")),
    BN_REAL("blast", blast, 0, 1e5, 0, NULL, DAMAGE, BN_TEXT("Against blasts"),
            BN_TEXT("What a cell subtracts from blast damage.")),
    BN_REAL("weight", weight, 0, 1e4, 1, NULL, BODY, BN_TEXT("Weight"),
            BN_TEXT("The weight of one cell of it.")),
    BN_REAL("cost", cost, 0, 1e4, 1, NULL, BODY, BN_TEXT("Cost"),
            BN_TEXT("The cost of one cell of it.")),
};
#undef RECORD

#define RECORD BnTroopStats
static const BnField troop_rows[] = {
    BN_REAL("health", health, 1, 1e6, 10, NULL, BODY, BN_TEXT("Health"),
            BN_TEXT("The damage that kills it.")),
    BN_REAL("cost", cost, 0, 1e6, 5, NULL, BODY, BN_TEXT("Cost"),
            BN_TEXT("What it adds to the cost of the ship that houses it.")),
    BN_REAL("size", size, 0.0625, 8, 0.8, BN_CELLS, BODY, BN_TEXT("Size"),
            BN_TEXT("Its diameter as a target for shots.")),
    BN_REAL("speed", speed, 0.125, 30, 3, BN_SPEED, BODY, BN_TEXT("Speed"),
            BN_TEXT("How fast it walks or climbs, or a boat sails.")),
    BN_REFERENCE("weapon", weapon, BN_KIND_WEAPON, BODY, BN_TEXT("Weapon"),
                 BN_TEXT("What it fights with. It needs a range on troops to fight troops.")),

    BN_BOOL("works", works, false, CREW, BN_TEXT("Works as crew"),
            BN_TEXT("It mans modules, fetches supplies, fights fires and repairs.")),
    BN_REAL("repair", repair, 0, 1e4, 2, BN_PER_SECOND, CREW, BN_TEXT("Repair"),
            BN_TEXT("The health that it gives back to a module, as crew.")),

    BN_BOOL("boards", boards, false, BOARDING, BN_TEXT("Boards"),
            BN_TEXT("It goes to enemy ships, on foot or flying, to capture them.")),
    BN_REAL("jump", jump, 0, 100, 10, BN_CELLS, BOARDING, BN_TEXT("Jump"),
            BN_TEXT("The widest gap between two ships that it can cross on foot.")),
    BN_REAL("capture-time", capture_time, 0.125, 3600, 10, BN_SECONDS, BOARDING,
            BN_TEXT("Capture time"),
            BN_TEXT("How long one of them must hold a bridge. Two take half as long.")),

    BN_BOOL("flies", flies, false, FLIGHT, BN_TEXT("Flies"), BN_TEXT("Makes it a flyer.")),
    BN_REAL("airspeed", airspeed, 0.5, 60, 12, BN_SPEED, FLIGHT, BN_TEXT("Top airspeed"),
            BN_TEXT("The fastest that it flies under its own power.")),
    BN_REAL(
        "min-airspeed", min_airspeed, 0, 60, 0, BN_SPEED, FLIGHT, BN_TEXT("Minimum airspeed"),
        BN_TEXT("Above 0 it is a plane, which never hangs still and never leaves its cockpit.")),
    BN_REAL("acceleration", acceleration, 0.5, 600, 14, BN_TEXT("cells/s²"), FLIGHT,
            BN_TEXT("Acceleration"), BN_TEXT("How sharply it speeds up, brakes and turns.")),
    BN_REAL("overshoot", overshoot, 0, 1, 0, NULL, FLIGHT, BN_TEXT("Overshoot"),
            BN_TEXT("At 0 it stops on the point that it flies to. More carries it further past.")),
    BN_REAL("launch-speed", launch_speed, 0, 60, 0, BN_SPEED, FLIGHT, BN_TEXT("Launch speed"),
            BN_TEXT("How fast it leaves its ship. At 0 it just lets go.")),
    BN_REAL("launch-angle", launch_angle, -180, 180, 0, BN_DEGREES, FLIGHT, BN_TEXT("Launch angle"),
            BN_TEXT("The launch direction: 0 is ahead of its hangar, and -90 up.")),
    BN_REAL("control-time", control_time, 0, 30, 1.5, BN_SECONDS, FLIGHT,
            BN_TEXT("Time to full control"),
            BN_TEXT("After a launch, its control grows from none to full over this time.")),

    BN_BOOL("intercepts", intercepts, false, SORTIES, BN_TEXT("Intercepts"),
            BN_TEXT("It attacks other flyers in preference to ships.")),
    BN_REAL("run-out", run_out, 1, 200, 10, BN_CELLS, SORTIES, BN_TEXT("Run-out"),
            BN_TEXT("How far past a ship it flies before it turns for another run.")),
    BN_REAL("fuel", fuel, 0, 36000, 0, BN_SECONDS, SORTIES, BN_TEXT("Fuel"),
            BN_TEXT("How long it can stay up. At 0 it needs none.")),
    BN_INT("shots", shots, 0, 100000, 0, NULL, SORTIES, BN_TEXT("Shots carried"),
           BN_TEXT("A flyer goes home to rearm after this many. At 0 it never runs out.")),
    BN_REAL("rearm-time", rearm_time, 0, 3600, 5, BN_SECONDS, SORTIES, BN_TEXT("Rearming time"),
            BN_TEXT("How long it stays in its hangar between sorties.")),

    BN_REAL("wade-pace", ground.wade_pace, 0, 1, 0.6, NULL, BN_TEXT("Terrain"),
            BN_TEXT("Wading pace"),
            BN_TEXT("The fraction of its speed that it has in surf. At 0 it enters no water.")),
    BN_REAL("swim-pace", ground.swim_pace, 0, 1, 0.5, NULL, BN_TEXT("Terrain"),
            BN_TEXT("Swimming pace"),
            BN_TEXT("The fraction of its speed that it has in water deeper than surf. At 0 it "
                    "cannot swim.")),
    BN_REAL("stamina", ground.stamina, 0, 120, 8, BN_SECONDS, BN_TEXT("Terrain"),
            BN_TEXT("Stamina"),
            BN_TEXT("How long it can swim in the shallows. The sea tires it twice as fast, "
                    "and the ocean four times.")),
    BN_REAL("stamina-rest", ground.stamina_rest, 0.1, 600, 4, BN_SECONDS, BN_TEXT("Terrain"),
            BN_TEXT("Rest"),
            BN_TEXT("How long its stamina takes to refill from empty, on land or aboard.")),
    BN_INT("step-height", ground.step_height, 0, 64, 2, BN_CELLS, BN_TEXT("Terrain"),
           BN_TEXT("Step height"), BN_TEXT("The highest step that it climbs on a side map.")),
    BN_INT("safe-fall", ground.safe_fall, 0, 10000, 6, BN_CELLS, BN_TEXT("Terrain"),
           BN_TEXT("Safe fall"), BN_TEXT("How far it can fall onto the ground unhurt.")),
    BN_REAL("fall-damage", ground.fall_damage, 0, 10000, 2, BN_TEXT("per cell"), BN_TEXT("Terrain"),
            BN_TEXT("Fall damage"),
            BN_TEXT("The damage for each cell of a fall beyond the safe one.")),
    BN_INT("seats", ground.seats, 0, 1000, 0, NULL, BN_TEXT("Boat"), BN_TEXT("Seats"),
           BN_TEXT("How many troops it carries. A troop with seats is a boat.")),
    BN_FLAGS("travels", ground.travels, travels, BN_TRAVELS_SURF | BN_TRAVELS_SHALLOWS,
             BN_TEXT("Boat"), BN_TEXT("Travels"),
             BN_TEXT("What a boat can cross. With solid, it flies, and tile costs and "
                     "effects do not touch it.")),
};
#undef RECORD

#define RECORD BnEffectStats
static const BnField effect_rows[] = {
    BN_CHOICE("trigger", trigger, triggers, BN_EFFECT_ON_STAND, EFFECT, BN_TEXT("Trigger"),
              BN_TEXT("Whether it fires on standing in the tile, or on trying to enter it, even "
                      "where it is solid.")),
    BN_REAL(
        "interval", interval, 0, 3600, 0, BN_SECONDS, EFFECT, BN_TEXT("Interval"),
        BN_TEXT(
            "How soon it fires again on a unit that stays. At 0 it fires once for each visit.")),
    BN_REAL("damage", damage, 0, 1e6, 0, NULL, EFFECT, BN_TEXT("Damage"),
            BN_TEXT("The health that it takes each time.")),
    BN_REAL("healing", healing, 0, 1e6, 0, NULL, EFFECT, BN_TEXT("Healing"),
            BN_TEXT("The health that it restores each time.")),
    BN_BOOL("teleport", teleport, false, EFFECT, BN_TEXT("Teleport"),
            BN_TEXT("Whether it moves a troop or boat to another cell.")),
    BN_INT("teleport-x", teleport_x, -BN_MAX_COORDINATE, BN_MAX_COORDINATE, 0, BN_CELLS, EFFECT,
           BN_TEXT("Teleport to x"), BN_TEXT("The column that a teleport leads to.")),
    BN_INT("teleport-y", teleport_y, -BN_MAX_COORDINATE, BN_MAX_COORDINATE, 0, BN_CELLS, EFFECT,
           BN_TEXT("Teleport to y"), BN_TEXT("The row that a teleport leads to.")),
    {.name = "message",
     .type = BN_FIELD_TEXT,
     .offset = BN_NO_MEMBER,
     .group = EFFECT,
     .label = BN_TEXT("Message"),
     .help = BN_TEXT("Shown beside the unit when it fires.")},
};
#undef RECORD

const BnTable bn_module_stats_table =
    BN_TABLE("module", BnModuleStats, module_rows, .key = &bn_name_key);
const BnTable bn_weapon_stats_table =
    BN_TABLE("weapon", BnWeaponStats, weapon_rows, .key = &bn_name_key);
const BnTable bn_armour_stats_table =
    BN_TABLE("armour", BnArmourStats, armour_rows, .key = &bn_name_key);
const BnTable bn_troop_stats_table =
    BN_TABLE("troop", BnTroopStats, troop_rows, .key = &bn_name_key);
const BnTable bn_effect_stats_table =
    BN_TABLE("effect", BnEffectStats, effect_rows, .key = &bn_name_key);
