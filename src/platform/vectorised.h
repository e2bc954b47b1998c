#pragma once

#include <cstdint> // Says which C library this is.

/// Compiles a function for several vector widths; the loader picks the widest that the processor has.
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__GLIBC__) &&                 \
    !defined(__SANITIZE_THREAD__)
#define STONESTEP_VECTORISED                                                                                 \
    [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define STONESTEP_VECTORISED
#endif
