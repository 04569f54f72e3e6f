/* Lets a document or a workspace own a value whose type a later directory defines. */
#pragma once

/* A pointer to the incomplete `Type`, NULL until first use. Whoever sets `value` also sets `free`,
 * which the owner calls when it is finalized. */
#define BN_CACHE_SLOT(Type)                                                                        \
    struct {                                                                                       \
        Type *value;                                                                               \
        void (*free)(Type *);                                                                      \
    }

/* Frees the value of `slot`, if it has one. */
#define BN_CACHE_SLOT_CLEAR(slot) g_clear_pointer(&(slot).value, (slot).free)
