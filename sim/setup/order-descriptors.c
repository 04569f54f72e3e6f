/* The order descriptors, and the text of each rejection. */
#include "ballonet/orders.h"
#include "core/field-macros.h"

#include <assert.h>

#define ORDER_DESCRIPTOR(kind, name, ...) [kind] = {#name, __VA_ARGS__},
static const BnOrderDescriptor descriptors[] = {BN_ORDER_KINDS(ORDER_DESCRIPTOR)};

const BnOrderDescriptor *bn_order_get_descriptor(BnOrderKind kind)
{
    assert((unsigned)kind < BN_ORDER_KIND_COUNT);
    return &descriptors[kind];
}

bool bn_order_uses_field(BnOrderKind kind, const BnField *field)
{
    static const struct {
        size_t offset;
        BnOrderArguments argument;
    } members[] = {
        {offsetof(BnOrder, point.x), BN_ARGUMENT_POINT},
        {offsetof(BnOrder, point.y), BN_ARGUMENT_POINT},
        {offsetof(BnOrder, target), BN_ARGUMENT_TARGET},
        {offsetof(BnOrder, module), BN_ARGUMENT_MODULE},
        {offsetof(BnOrder, volley), BN_ARGUMENT_VOLLEY},
        {offsetof(BnOrder, troop), BN_ARGUMENT_PRODUCT},
        {offsetof(BnOrder, blueprint), BN_ARGUMENT_PRODUCT},
        {offsetof(BnOrder, count), BN_ARGUMENT_PRODUCT},
    };
    for (int i = 0; i < BN_COUNT(members); i++) {
        if (members[i].offset == field->offset)
            return bn_order_get_descriptor(kind)->arguments & members[i].argument;
    }
    return true;
}

const char *bn_rejection_get_text(BnOrderRejection rejection)
{
    static const char *const texts[BN_REJECTION_COUNT] = {
        [BN_REJECTION_NONE] = BN_TEXT("The unit can obey this order."),
        [BN_REJECTION_NO_UNIT] = BN_TEXT("The unit does not exist or has been destroyed."),
        [BN_REJECTION_DEFEATED] = BN_TEXT("The ship is captured, wrecked or sinking."),
        [BN_REJECTION_NEEDS_SHIP] = BN_TEXT("Only ships can obey this order."),
        [BN_REJECTION_NEEDS_TROOP] = BN_TEXT("Only troops can obey this order."),
        [BN_REJECTION_IMMOBILE] = BN_TEXT("A building cannot move."),
        [BN_REJECTION_UNARMED] = BN_TEXT("The unit has no weapon."),
        [BN_REJECTION_NO_HANGAR] = BN_TEXT("The ship has no hangar."),
        [BN_REJECTION_NO_SHIPWRIGHT] = BN_TEXT("The ship has no shipwright."),
        [BN_REJECTION_NOT_BOARDER] = BN_TEXT("The troop cannot board ships."),
        [BN_REJECTION_NOT_ON_TERRAIN] = BN_TEXT("The troop is in a ship or in the air."),
        [BN_REJECTION_IS_BOAT] = BN_TEXT("A boat cannot enter another boat."),
        [BN_REJECTION_NOT_IN_BOAT] = BN_TEXT("The troop is not in a boat."),
        [BN_REJECTION_NO_LANDING] = BN_TEXT("The troop cannot stand or swim beside the boat."),
        [BN_REJECTION_POINTLESS_IMMOBILE] = BN_TEXT("A building cannot move."),
        [BN_REJECTION_POINTLESS_UNARMED] = BN_TEXT("The unit has no weapon."),
        [BN_REJECTION_POINTLESS_NO_BOARDERS] = BN_TEXT("The ship houses no boarders."),
        [BN_REJECTION_POINTLESS_NO_SORTIES] = BN_TEXT("The ship houses no flyers or boarders."),
        [BN_REJECTION_INVALID_TARGET] = BN_TEXT("The target is not an undefeated enemy."),
        [BN_REJECTION_NO_TARGET_SHIP] = BN_TEXT("The order needs an enemy ship as its target."),
        [BN_REJECTION_NO_SUCH_GUN] = BN_TEXT("The module is not an intact gun of this ship."),
        [BN_REJECTION_NO_FREE_BOAT] = BN_TEXT("No stationary boat has a free seat for the troop."),
        [BN_REJECTION_NO_ROUTE] = BN_TEXT("There is no route to the destination."),
        [BN_REJECTION_INVALID_PRODUCT] =
            BN_TEXT("The order names nothing that can be built on this map."),
    };
    assert((unsigned)rejection < BN_REJECTION_COUNT);
    return texts[rejection];
}
