/* The byte form of a setup: a signature, two versions, the parts, and a checksum. Every number
 * is a little-endian 32-bit word, and a record is its table's fields in order. The same
 * traversal both writes and reads, so the two always agree. */
#include "setup/serialize.h"

#include "core/allocate.h"
#include "core/hash.h"
#include "core/record.h"
#include "setup/setup.h"
#include "setup/validate.h"

#include <string.h>

#define FORM_VERSION 1
#define WORD_SIZE 4

static const char signature[8] = {'B', 'N', 'S', 'E', 'T', 'U', 'P', '\n'};

typedef struct {
    bool is_reading;
    bool failed;
    const uint8_t *input;
    uint8_t *output; /* NULL while the size is being measured. */
    size_t size;     /* Of `input`. */
    size_t offset;
} Stream;

static void transfer_bytes(Stream *stream, void *bytes, size_t count)
{
    stream->failed |= stream->is_reading && count > stream->size - stream->offset;
    if (stream->failed)
        return;
    if (stream->is_reading)
        memcpy(bytes, stream->input + stream->offset, count);
    else if (stream->output)
        memcpy(stream->output + stream->offset, bytes, count);
    stream->offset += count;
}

/* Returns the number that was read, or `value` when writing. */
static uint32_t transfer_number(Stream *stream, uint32_t value)
{
    uint8_t bytes[WORD_SIZE] = {value, value >> 8, value >> 16, value >> 24};
    transfer_bytes(stream, bytes, WORD_SIZE);
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Any 32-bit member. A setup is shared between threads, so writing must not store to it. */
static void transfer_word(Stream *stream, void *member)
{
    uint32_t word;
    memcpy(&word, member, WORD_SIZE);
    word = transfer_number(stream, word);
    if (stream->is_reading)
        memcpy(member, &word, WORD_SIZE);
}

static void transfer_bool(Stream *stream, bool *member)
{
    bool value = transfer_number(stream, *member);
    if (stream->is_reading)
        *member = value;
}

static void transfer_id(Stream *stream, BnUnitId *member)
{
    BnUnitId low = transfer_number(stream, (uint32_t)*member);
    BnUnitId high = transfer_number(stream, (uint32_t)(*member >> 32));
    if (stream->is_reading)
        *member = high << 32 | low;
}

/* Transfers the count of items of at least `min_item_size` bytes each. A count larger than the
 * remaining input fails before any allocation. */
static int32_t transfer_count(Stream *stream, int32_t count, size_t min_item_size,
                              uint32_t max_count)
{
    uint32_t value = transfer_number(stream, (uint32_t)count);
    stream->failed |=
        stream->is_reading &&
        (value > max_count || value > (stream->size - stream->offset) / min_item_size);
    return stream->failed ? 0 : (int32_t)value;
}

static void transfer_name(Stream *stream, BnName *name)
{
    const int32_t length = bn_name_get_length(name);
    transfer_bytes(stream, name->text, transfer_count(stream, length, 1, BN_NAME_SIZE - 1));
}

static void transfer_points(Stream *stream, BnPoints *points)
{

    int32_t count = transfer_count(stream, bn_points_get_count(points), WORD_SIZE, BN_MAX_POINTS);
    if (stream->is_reading)
        points->count = count;
    for (int32_t i = 0; i < count; i++) {
        transfer_word(stream, &points->items[i].x);
        transfer_word(stream, &points->items[i].y);
    }
}

static void transfer_record(Stream *stream, const BnTable *table, void *record)
{
    for (const BnField *field = NULL; (field = bn_table_get_next_stored_field(table, field));) {
        void *member = (char *)record + field->offset;
        if (field->type == BN_FIELD_BOOL)
            transfer_bool(stream, member);
        else if (field->type == BN_FIELD_UNIT)
            transfer_id(stream, member);
        else if (field->type == BN_FIELD_POINTS)
            transfer_points(stream, member);
        else if (field->type == BN_FIELD_NAME)
            transfer_name(stream, member);
        else
            transfer_word(stream, member);
    }
}

/* Each stored field takes at least one word. Never 0, because it is used as a divisor. */
static size_t get_min_record_size(const BnTable *table)
{
    size_t size = 0;
    for (const BnField *field = NULL; (field = bn_table_get_next_stored_field(table, field));)
        size += WORD_SIZE;
    return size > 0 ? size : 1;
}

/* Each list is its count, the fields of all its items, and then the lists of each item. */
static void transfer_lists(Stream *stream, const BnTable *table, void *record)
{
    for (int i = 0; i < table->list_count; i++) {
        const BnList *list = &table->lists[i];
        int32_t count = bn_list_get_count(list, record);
        if (list->storage != BN_LIST_SINGLE)
            count =
                transfer_count(stream, count, get_min_record_size(list->table), list->max_count);
        if (stream->is_reading) {
            void *items = list->storage == BN_LIST_POINTER
                              ? bn_allocate_array(count, list->table->size)
                              : NULL;
            bn_list_set_items(list, record, items, count);
        }
        for (int32_t j = 0; j < count; j++)
            transfer_record(stream, list->table, (void *)bn_list_get_item(list, record, j));
        for (int32_t j = 0; j < count; j++)
            transfer_lists(stream, list->table, (void *)bn_list_get_item(list, record, j));
    }
}

/* Run-length encoded. */
static void transfer_cells(Stream *stream, BnTerrain *terrain)
{
    int64_t count = (int64_t)terrain->width * terrain->height;
    stream->failed |= count < 0 || count > BN_MAX_TERRAIN_CELLS;
    if (stream->failed)
        return;
    if (stream->is_reading)
        terrain->cells = BN_NEW(uint16_t, count);
    for (int64_t offset = 0; offset < count && !stream->failed;) {
        uint32_t run = 1;
        while (!stream->is_reading && offset + run < count && run < UINT16_MAX &&
               terrain->cells[offset + run] == terrain->cells[offset])
            run++;
        uint32_t word = transfer_number(stream, run << 16 | terrain->cells[offset]);
        run = word >> 16;
        stream->failed |= run == 0 || offset + run > count;
        for (uint32_t i = 0; stream->is_reading && !stream->failed && i < run; i++)
            terrain->cells[offset + i] = (uint16_t)word;
        offset += run;
    }
}

static void transfer_parts(Stream *stream, BnParts *parts)
{
    transfer_lists(stream, &bn_parts_table, parts);
    transfer_cells(stream, &parts->terrain);
}

static void write_setup(Stream *stream, const BnSetup *setup)
{
    BnParts parts = setup->parts;
    transfer_bytes(stream, (void *)signature, sizeof signature);
    transfer_number(stream, FORM_VERSION);
    transfer_number(stream, BN_RULES_VERSION);
    transfer_parts(stream, &parts);
    transfer_number(stream, stream->output ? bn_hash_bytes(stream->output, stream->offset) : 0);
}

uint8_t *bn_setup_save(const BnSetup *setup, size_t *size)
{
    Stream measure = {0};
    write_setup(&measure, setup);
    Stream stream = {.output = bn_allocate_array(measure.offset, 1)};
    write_setup(&stream, setup);
    *size = stream.offset;
    return stream.output;
}

bool bn_setup_is_byte_form(const uint8_t *bytes, size_t size)
{
    return size >= sizeof signature && memcmp(bytes, signature, sizeof signature) == 0;
}

bool bn_parts_deserialize(const uint8_t *bytes, size_t size, BnParts *parts, BnSetupError *error)
{
    if (!bn_setup_is_byte_form(bytes, size))
        return bn_set_error(
            error, BN_ITEM_BYTES, BN_NONE, NULL,
            BN_TEXT("This is not a compiled scene. Make one with ballonet-cli compile."));
    Stream stream = {.is_reading = true, .input = bytes, .size = size, .offset = sizeof signature};
    if (transfer_number(&stream, FORM_VERSION) != FORM_VERSION ||
        transfer_number(&stream, BN_RULES_VERSION) != BN_RULES_VERSION)
        return bn_set_error(error, BN_ITEM_BYTES, BN_NONE, NULL,
                            BN_TEXT("This scene was compiled for other rules. Compile it again."));
    /* Verify the checksum first, so that corrupt input never allocates a large map. */
    Stream tail = {.is_reading = true, .input = bytes, .size = size, .offset = size - WORD_SIZE};
    stream.failed |= transfer_number(&tail, 0) != bn_hash_bytes(bytes, size - WORD_SIZE);
    transfer_parts(&stream, parts);
    if (stream.failed || stream.offset != size - WORD_SIZE)
        return bn_set_error(
            error, BN_ITEM_BYTES, BN_NONE, NULL,
            BN_TEXT("This compiled scene is damaged or truncated. Compile it again."));
    return true;
}
