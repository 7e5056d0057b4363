// Makes a failing board as small and as plain as it can.
#pragma once

#include <functional>

#include "support/grid.hpp"

namespace judge {

// `still_fails` is asked only about legal, solvable boards, and about each one once. The last board
// for which it says yes is the result. Shrinking ends when nothing helps, or `may_go_on` says no.
support::Grid shrink(support::Grid grid,
                     const std::function<bool(const support::Grid&)>& still_fails,
                     const std::function<bool()>& may_go_on);

}  // namespace judge
