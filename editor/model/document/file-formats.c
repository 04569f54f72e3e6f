#include "model/document/file-formats.h"

#define DESCRIPTOR(format, name_, ...) [format] = {.name = #name_, __VA_ARGS__},

static const BnFormatDescriptor descriptors[] = {BN_FILE_FORMATS(DESCRIPTOR)};

const char *bn_format_get_name(BnFileFormat format)
{
    g_assert(format < BN_FORMAT_COUNT);
    return descriptors[format].name;
}

const char *bn_format_get_suffix(BnFileFormat format, BnDocumentKind kind)
{
    g_assert(format < BN_FORMAT_COUNT && kind < BN_DOCUMENT_KIND_COUNT);
    const char *suffix = descriptors[format].suffixes[kind];
    return suffix ? suffix : descriptors[format].default_suffix;
}

static bool has_suffix(const char *path, BnFileFormat format, BnDocumentKind kind)
{
    const char *suffix = bn_format_get_suffix(format, kind);
    return suffix && g_str_has_suffix(path, suffix);
}

BnFileFormat bn_filename_get_format(const char *path)
{
    g_autofree char *lowercase = g_ascii_strdown(path, -1);
    for (BnFileFormat format = 0; format < BN_FORMAT_COUNT; format++) {
        for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
            if (has_suffix(lowercase, format, kind))
                return format;
        }
    }
    return BN_DEFAULT_FORMAT;
}

const char *bn_filename_match_suffix(const char *path, BnDocumentKind kind)
{
    for (BnFileFormat format = 0; format < BN_FORMAT_COUNT; format++) {
        if (has_suffix(path, format, kind))
            return bn_format_get_suffix(format, kind);
    }
    return NULL;
}

bool bn_filename_is_document(const char *path)
{
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        if (bn_filename_match_suffix(path, kind))
            return true;
    }
    return false;
}

bool bn_filename_is_tiled(const char *path)
{
    g_autofree char *lowercase = g_ascii_strdown(path, -1);
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        if (bn_document_kind_get_descriptor(kind)->is_tiled &&
            bn_filename_match_suffix(lowercase, kind))
            return true;
    }
    return false;
}

char *bn_build_filename_patterns(BnDocumentKind kind)
{
    g_autoptr(GPtrArray) suffixes = g_ptr_array_new();
    GString *patterns = g_string_new(NULL);
    for (BnFileFormat format = 0; format < BN_FORMAT_COUNT; format++) {
        for (BnDocumentKind candidate = BN_FIRST_DOCUMENT_KIND; candidate < BN_DOCUMENT_KIND_COUNT;
             candidate++) {
            const char *suffix = bn_format_get_suffix(format, candidate);
            if (!suffix || (kind != BN_DOCUMENT_UNKNOWN && candidate != kind) ||
                g_ptr_array_find_with_equal_func(suffixes, suffix, g_str_equal, NULL))
                continue;
            g_ptr_array_add(suffixes, (char *)suffix);
            g_string_append_printf(patterns, "%s*%s", patterns->len > 0 ? " " : "", suffix);
        }
    }
    return g_string_free(patterns, FALSE);
}
