#include "models/revisiting.hpp"

namespace models {

Choices requeues_ties() { return member(Queue::fifo, Memory::lower_or_equal_cost); }

Choices cheap_turn_ties() {
  return member(Move::turn_then_step, Memory::lower_or_equal_cost, Slip::uses_old_cost,
                Stop::first_taken);
}

Choices turn_under_old_axis() {
  return member(Queue::heap, Key::axis, Slip::stores_old_way, Stop::first_taken);
}

// The turn that is marked properly comes first. Otherwise the search is plainly wrong.
Choices one_handed(Slip slip) {
  const Order order = slip == Slip::left_marks_right ? Order::right_first : Order::left_first;
  return member(Queue::fifo, Move::ray_then_turn, Memory::visited, slip, order, Stop::first_taken);
}

std::vector<Choices> revisiting_searches() {
  std::vector<Choices> all;
  for (const Choices& choices :
       {requeues_ties(), cheap_turn_ties(), turn_under_old_axis(),
        one_handed(Slip::left_marks_right), one_handed(Slip::right_marks_left)}) {
    all.insert(all.end(), {choices, from_last_door(choices)});
  }
  return all;
}

}  // namespace models
