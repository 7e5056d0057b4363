// What the failing run shows by itself: its log beside its answer.
#pragma once

#include <optional>
#include <string>

#include "judge/diagnose/habits.hpp"
#include "judge/diagnose/log_finding.hpp"

namespace judge {

// The first pop that costs less than one before it. A search that `may_start_anew` may go back to
// its door.
std::optional<OutOfOrder> fall_in_cost(const Log& log, bool may_start_anew);

class FailedSearch {
 public:
  FailedSearch(const Log& its_log, Habits its_habits, std::optional<double> its_answer)
      : log(its_log), habits(its_habits), answer(its_answer) {}

  const Log& log;
  const Habits habits;
  const std::optional<double> answer;

  std::optional<TooCheap> too_cheap_pop() const;
  std::optional<RightSearch> right_arrival() const;
  std::optional<Pop> jump_in_cost() const;

  // Both are false of an answer that stands for no route, such as -1 or a billion.
  bool is_too_low() const { return answer >= 0 && answer < log.right_cost(); }
  bool is_too_high() const;

  std::string last_pop() const { return log.pops.empty() ? "" : log.pops.back().text; }
  bool ends_with_its_answer() const;
  bool ends_at(support::Position cell) const;  // and with its answer
  bool ends_at_its_first_arrival() const;      // as far as its own log can show
  bool answers_as_another_cell() const;  // with the cost of a pop, and of none of the other door
  bool claims_more_than_it_logs() const;
  bool may_never_pop(support::Position cell) const;  // as some right searches do the other door

  // Whether the log of a changed board has the pop that this one lacks. There the other door is a
  // site, and the route has `fewer` mirrors before that pop.
  bool is_made_up_in(const Log& other, const Pop& missing, int fewer = 0) const;

 private:
  std::optional<Pop> arrival_with_the_answer() const;
  bool gives_the_answer(const Pop& pop) const;
  bool logs_its_answer() const;
  support::Answer least_cost(support::Position cell) const;
};

}  // namespace judge
