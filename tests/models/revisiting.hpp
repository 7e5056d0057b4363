// Members of the family that give right answers, but follow a state again and again: at equal
// cost, or after a turn that they remember wrongly.
#pragma once

#include "models/family.hpp"

namespace models {

Choices requeues_ties();
Choices cheap_turn_ties();
Choices turn_under_old_axis();
Choices one_handed(Slip slip);  // left_marks_right or right_marks_left

std::vector<Choices> revisiting_searches();  // all of the above, from both doors

}  // namespace models
