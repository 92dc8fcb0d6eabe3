/* What one solve has proved about the positions that it met. An entry holds its whole position, so
 * that no clash of hashes can make a result wrong. */
#pragma once

#include "engine/othello/discs.h"

typedef struct {
    Discs discs;
    uint64_t era; /* Of the solve that wrote it. To any other, the entry is free. */
    int16_t lower, upper;
    uint8_t move; /* The last that raised `lower`, or OTHELLO_PASS. */
    uint8_t empties;
} Proof;

typedef struct {
    Proof proofs[2]; /* One cache line. The first has no fewer empty squares than the second. */
} ProofPair;

typedef struct {
    ProofPair *pairs;
    int shift; /* Leaves of a hash the number of a pair. */
    uint64_t era;
} ProofTable;

ALWAYS_INLINE ProofPair *proofs_locate(const ProofTable *table, Discs discs) {
    uint64_t hash = discs.own * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32 ^ discs.other) * 0xD6E8FEB86659FD93U;
    return &table->pairs[hash >> table->shift];
}

/* Or NULL. */
ALWAYS_INLINE Proof *proofs_find(const ProofTable *table, Discs discs) {
    Proof *proofs = proofs_locate(table, discs)->proofs;
    for (int i = 0; i < 2; i++)
        if (proofs[i].discs.own == discs.own && proofs[i].discs.other == discs.other &&
            proofs[i].era == table->era)
            return &proofs[i];
    return NULL;
}

/* Finds the position's entry, or makes one that says nothing yet. */
ALWAYS_INLINE Proof *proofs_claim(ProofTable *table, Discs discs, int empties) {
    Proof *proof = proofs_find(table, discs);
    if (proof) return proof;
    proof = proofs_locate(table, discs)->proofs;
    if (proof->era == table->era) {
        if (proof->empties > empties)
            proof++;
        else
            proof[1] = proof[0];
    }
    *proof = (Proof){.discs = discs,
                     .era = table->era,
                     .lower = -SQUARE_COUNT,
                     .upper = SQUARE_COUNT,
                     .move = OTHELLO_PASS,
                     .empties = (uint8_t)empties};
    return proof;
}
