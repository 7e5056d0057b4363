// The solver's interface, which is declared and documented at the top of main.cpp.
//
// Baekjoon takes one file, so main.cpp must stand alone. Including its first section here defines
// each type once, hides the internals, and needs no bundling step. Link with mirror::solver.
#ifndef MIRROR_HPP
#define MIRROR_HPP

#define MIRROR_DECLARATIONS_ONLY
#include "main.cpp"  // NOLINT(bugprone-suspicious-include)
#undef MIRROR_DECLARATIONS_ONLY

#endif
