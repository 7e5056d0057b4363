#include "judge/report/log_hints.hpp"

namespace judge {
namespace {

std::string place(support::Position cell) {
  return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.column + 1);
}

std::string with_cost(const Pop& pop) {
  return place(pop.cell) + " with " + std::to_string(pop.cost) +
         (pop.cost == 1 ? " mirror" : " mirrors");
}

std::string line_of(const Pop& pop) { return "line " + std::to_string(pop.line); }

std::string words_for(NoLog /*none*/) { return ""; }

std::string words_for(const BadLog& bad) {
  switch (bad.flaw) {
    case Flaw::too_long:
      return "your log was cut short, as it is over 2 MiB. Print only the pops\n";
    case Flaw::unfinished_line:
      return "your log was cut short in the middle of a line. End each line, and flush it\n";
    case Flaw::from_0:
      return "your log seems to count from 0, so add 1 to the row and the column that you print\n";
    case Flaw::from_2:
      return "your log seems to count from 2, so don't add 1 to the row and the column that you "
             "print\n";
    case Flaw::swapped:
      return "your log seems to have rows and columns swapped: in the print or, if not, in the "
             "search\n";
    case Flaw::from_0_and_swapped:
      return "your log seems to count from 0, and to have rows and columns swapped\n";
    case Flaw::no_door:
      return "your log doesn't start from a door: " + line_of(bad.first) + " has " +
             place(bad.first.cell) +
             ", counting from 1. Look at the print, and at how the door is found\n";
    case Flaw::counts_steps:
      return "your log seems to count steps: its cost grows where no mirror is needed\n";
    case Flaw::odd_costs:
      return "the last number of each pop should be the mirrors so far, which are 0 at the door "
             "and never fewer, but in your log it isn't\n";
    case Flaw::strays:
      return "your log doesn't follow the light even on a simple board that your program solves. "
             "Check that it has every pop, and that each ends with the mirrors so far, which grow "
             "only at a site\n";
    case Flaw::no_arrival:
      break;
  }
  return "your log seems cut short: it has no arrival with the answer that your program prints. "
         "Print every pop\n";
}

std::string words_for(const TooCheap& found) {
  const std::string truth =
      found.least ? "it takes at least " + std::to_string(*found.least) + " to get there"
                  : "no light from your starting door gets there";
  return line_of(found.pop) + " of your log has " + with_cost(found.pop) + ", but " + truth +
         ", so look at the step that queued it\n";
}

std::string words_for(const RightSearch& found) {
  std::string text = "your log reaches the other door, " + with_cost(found.arrival) +
                     ", which is right.\nSo look at how that door is recognised, and how the "
                     "answer is stored and printed\n";
  if (found.as_answered) {
    text += line_of(*found.as_answered) + " has that door with " +
            std::to_string(found.as_answered->cost) + " too, and that is your answer\n";
  }
  return text;
}

std::string words_for(const Returned& found) {
  return "your log ends back at the starting door, " + with_cost(found.last) +
         ", and that is your answer. So look at how the search tells the two doors apart, and at "
         "when it stops\n";
}

std::string about_stretch(const Lost& lost) {
  const auto& [from, corners, to, steps] = lost.stretch;
  std::string way = steps == 1 ? "the step between them" : "the way between them";
  for (const support::Position& corner : corners)
    way += (&corner == &corners.front() ? ", which turns at " : " and at ") + place(corner);
  const std::string start =
      "your log follows a right route as far as " + with_cost(from) + ",\nbut never has ";
  if (lost.is_last_step) {
    return start + "the other door, " + place(to.cell) + ". So look at " + way +
           ", and at how the answer is taken and printed\n";
  }
  return start + (lost.is_at_any_cost ? place(to.cell) : with_cost(to)) + ". So look at " + way +
         '\n';
}

// One step that miscounts is out by one mirror, and no more.
std::string about_dearer(const Pop& dearer, const Stretch& stretch) {
  const std::string where = stretch.steps == 1 ? "there" : "on the way";
  const bool may_miscount = dearer.cost == stretch.to.cost + 1;
  return line_of(dearer) + " has " + place(dearer.cell) + " with " + std::to_string(dearer.cost) +
         " instead: " + (may_miscount ? "a step may count a mirror too many, or\n" : "") +
         "a dearer beam may have been marked or stored " + where +
         " first, and kept this one out\n";
}

std::string words_for(const Lost& lost) {
  std::string text = about_stretch(lost);
  if (lost.dearer) text += about_dearer(*lost.dearer, lost.stretch);
  if (lost.ends_at_first_arrival) {
    text +=
        "only if that is all right, look at when the search stops: the log ends at its first "
        "arrival\n";
  }
  if (lost.last_as_answered)
    text += "the last pop is " + with_cost(*lost.last_as_answered) + ", and that is your answer\n";
  return text;
}

}  // namespace

std::string in_words(const LogFinding& finding) {
  const std::string counting = finding.base == 0
                                   ? ""
                                   : "your log counts mirrors from " +
                                         std::to_string(finding.base) + ", and so does this:\n";
  return counting + std::visit([](const auto& facts) { return words_for(facts); }, finding.facts);
}

}  // namespace judge
