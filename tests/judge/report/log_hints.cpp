#include "judge/report/log_hints.hpp"

#include "judge/base/printable.hpp"

namespace judge {
namespace {

std::string place(support::Position cell) {
  return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.column + 1);
}

std::string in_quotes(const std::string& line) { return '"' + start_of(line, 60) + '"'; }

std::string about_flaw(const BadLog& bad) {
  switch (bad.flaw) {
    case Flaw::unreadable:
      return "your log has " + in_quotes(bad.line) +
             ", which can't be read. Print \"pop ROW COLUMN COST\" on a line of its own,\nwith "
             "three whole numbers, as in \"pop 1 4 0\"\n";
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
      return "your log seems to have rows and columns swapped. Check the print, and then the "
             "search\n";
    case Flaw::from_0_and_swapped:
      return "your log seems to count from 0, and to have rows and columns swapped\n";
    case Flaw::no_door:
      return "your log starts with " + in_quotes(bad.line) +
             ", which is not at a door. Rows and columns count from 1.\nLook at the print, and at "
             "how the door is found\n";
    case Flaw::counts_steps:
      return "your log seems to count steps: its cost grows where no mirror is needed\n";
    case Flaw::odd_costs:
      return "your log has odd costs. The last number of each pop should be the mirrors so far:\n0 "
             "at the door, and never less\n";
    case Flaw::strays:
      return "your log doesn't follow the light, even on a simple board that your program "
             "solves.\nCheck that it has every pop, and that each ends with the mirrors so far\n";
    case Flaw::no_arrival:
      break;
  }
  return "your log seems cut short: no pop in it gives the answer that you print. Print every "
         "pop\n";
}

// Costs are given as the user's log counts them, so that they can be found there.
struct Wording {
  int base;

  std::string operator()(NoLog /*none*/) const { return ""; }
  std::string operator()(const BadLog& bad) const { return about_flaw(bad); }

  std::string operator()(const FalseArrival& found) const {
    const std::string pop = in_quotes(found.pop.text);
    if (found.place == FalseArrival::Place::off_the_board) {
      return "your log has " + pop + ", and that gives your answer. But " + place(found.pop.cell) +
             " is outside the board.\nSo look at the test for the edges: an index below 0 reads "
             "the far side\n";
    }
    const bool is_first = found.place == FalseArrival::Place::first_pop;
    return "your log ends with " + std::string(is_first ? "its first pop, " : "") + pop +
           ", and that gives your answer. But that is the starting door.\nSo look at why the "
           "search stops there: the test for the goal must tell the two doors apart\n";
  }

  std::string operator()(const TooCheap& found) const {
    const std::string cell = place(found.pop.cell);
    const std::string truth =
        found.least ? "no path gets to " + cell + " with fewer than " + mirrors(*found.least)
                    : "no path from your starting door gets to " + cell;
    return "your log has " + in_quotes(found.pop.text) + ", but " + truth +
           ".\nSo look at the step that queued it\n";
  }

  std::string operator()(const RightSearch& found) const {
    const std::string again = found.as_answered
                                  ? "It also has " + in_quotes(found.as_answered->text) +
                                        ", and that gives your answer.\n"
                                  : "";
    return "your log reaches the other door with " + in_quotes(found.arrival.text) +
           ", which is correct.\n" + again +
           "So look at the test for that door, and at how the answer is stored and printed\n";
  }

  std::string operator()(const OutOfOrder& found) const {
    return "your log is not in order of cost: " + in_quotes(found.earlier.text) + " comes before " +
           in_quotes(found.later.text) +
           ".\nYour search stops when it first gets to the other door, so a path with more mirrors "
           "can win.\nPop the fewest mirrors first. The README's lesson, \"Learn it\", shows how\n";
  }

  std::string operator()(const Lost& lost) const {
    const auto& [from, corners, to, steps] = lost.stretch;
    std::string way = steps == 1 ? "the step between them" : "the steps between them";
    for (const support::Position& corner : corners)
      way += (&corner == &corners.front() ? ", with a turn at " : " and at ") + place(corner);
    const std::string start =
        "your log follows a correct route as far as " + with_cost(from) + ",\nbut never has ";
    if (lost.is_last_step) {
      return start + "the other door, " + place(to.cell) + ".\nSo look at " + way +
             ", and at how the answer is taken and printed\n";
    }
    const std::string end = start + (lost.is_at_any_cost ? place(to.cell) : with_cost(to)) + '.';
    if (!lost.higher) return end + "\nSo look at " + way + '\n';
    return end + " It has " + in_quotes(lost.higher->text) + ", with more mirrors.\nSo look at " +
           way + ":\nat the cost that a step gives, and at the test that can reject it\n";
  }

 private:
  std::string mirrors(int cost) const {
    return std::to_string(base + cost) + (base + cost == 1 ? " mirror" : " mirrors");
  }
  std::string with_cost(const Pop& pop) const {
    return place(pop.cell) + " with " + mirrors(pop.cost);
  }
};

}  // namespace

std::string in_words(const LogFinding& finding) {
  const std::string counting = finding.base == 0
                                   ? ""
                                   : "your log counts mirrors from " +
                                         std::to_string(finding.base) + ", and so does this:\n";
  return counting + std::visit(Wording{finding.base}, finding.facts);
}

}  // namespace judge
