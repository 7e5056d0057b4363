// Copies of the hard samples, turned and flipped. Many mistakes show only from one door, or with
// one order of directions.
#pragma once

#include <cstddef>
#include <optional>

#include "judge/boards/boards.hpp"

namespace judge {

// First each sample turned round, which swaps its doors. Then the six other copies of each, from
// the highest answer down. nullopt after the last.
std::optional<NamedBoard> turned_sample(std::size_t nth);

}  // namespace judge
