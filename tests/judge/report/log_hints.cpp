#include "judge/report/log_hints.hpp"

#include "judge/base/printable.hpp"

namespace judge {
namespace {

std::string place(support::Position cell) {
  return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.column + 1);
}

std::string in_quotes(const std::string& line) { return '"' + start_of(line, 60) + '"'; }

std::string about_no_start(const std::string& first) {
  if (first.empty()) {
    return "on a simple board, your log has no pop.\nSo look at the ways in which light leaves the "
           "door, and at how the board is read: print it back\n";
  }
  const std::vector<support::Position> doors = simple_board().find('#');
  return "on a simple board, your log starts with " + in_quotes(first) +
         ",\nbut the doors are at " + place(doors[0]) + " and " + place(doors[1]) +
         ".\nSo either the print is wrong: it counts from 1, with the row first.\nOr the board is "
         "read wrongly: print it back, with the door that you found\n";
}

std::string about_defect(const BadLog& bad) {
  switch (bad.defect) {
    case LogDefect::unreadable:
      return "your log has " + in_quotes(bad.line) +
             ", which can't be read. Print \"pop ROW COLUMN COST\" on a line of its own,\nwith "
             "three whole numbers, as in \"pop 1 4 0\"\n";
    case LogDefect::too_long:
      return "your log was cut short, as it is over 2 MiB. Print only the pops\n";
    case LogDefect::unfinished_line:
      return "your log was cut short in the middle of a line. End each line, and flush it\n";
    case LogDefect::from_0:
      return "your log seems to count from 0, so add 1 to the row and the column that you print\n";
    case LogDefect::from_2:
      return "your log seems to count from 2, so don't add 1 to the row and the column that you "
             "print\n";
    case LogDefect::swapped:
      return "your log seems to have rows and columns swapped. Check the print, and then the "
             "search\n";
    case LogDefect::from_0_and_swapped:
      return "your log seems to count from 0, and to have rows and columns swapped\n";
    case LogDefect::no_start:
      return about_no_start(bad.line);
    case LogDefect::no_door:
      return "your log starts with " + in_quotes(bad.line) +
             ", which is not at a door.\nLook at how the board is read, and at how the door is "
             "found\n";
    case LogDefect::grows_at_no_site:
      return "on a simple board, your log has " + in_quotes(bad.line) +
             ", straight out of the door.\nThe cost grows at a cell with no site.\nSo look at "
             "where a turn is allowed, and at what the cost counts: mirrors, and not steps\n";
    case LogDefect::odd_costs:
      return "your log has odd costs. The last number of each pop should be the mirrors so far:\n0 "
             "at the door, and never less\n";
    case LogDefect::strays:
      return "your log doesn't follow the light, even on a simple board that your program "
             "solves.\nCheck that it has every pop, and that each ends with the mirrors so far\n";
    case LogDefect::no_arrival:
      break;
  }
  return "your log seems cut short: no pop in it gives the answer that you print. Print every "
         "pop\n";
}

// Costs are given as the user's log counts them, so that they can be found there.
struct Wording {
  int base;

  std::string operator()(NoLog /*none*/) const { return ""; }
  std::string operator()(const BadLog& bad) const { return about_defect(bad); }

  std::string operator()(NoRoomForControls /*none*/) const {
    return "your log can't name a step on a board above N=" +
           std::to_string(largest_controlled_size) +
           ", which has no room for the runs that check one.\nTry a smaller board that fails\n";
  }

  std::string operator()(RightWithWalls /*none*/) const {
    return "with two more rows and columns of walls after the last, your answer is correct.\nSo "
           "look at the tests for the edges, where an index below 0 may read the far side,\nand at "
           "whatever depends on N\n";
  }

  std::string operator()(const StopsAtTheStart& found) const {
    const std::string advice =
        "So look at why the search stops there: the test for the goal must tell the two doors "
        "apart\n";
    if (!found.is_at_the_door) {
      return "your answer is too low. On a board where light can come back to the starting "
             "door,\nyour answer is the cost of that loop.\n" +
             advice;
    }
    return "your log ends with " + std::string(found.is_the_first ? "its first pop, " : "") +
           in_quotes(found.last_pop) +
           ", and that gives your answer. But that is the starting door.\n" + advice;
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
    const auto shown = [&](const Pop& pop) {
      return found.only_in_the_full_log ? with_cost(pop) : in_quotes(pop.text);
    };
    return std::string(found.only_in_the_full_log ? "with the other door out of reach, " : "") +
           "your log is not in order of cost:" + (found.only_in_the_full_log ? '\n' : ' ') +
           shown(found.earlier) + " comes before " + shown(found.later) +
           ".\nYour search stops when it first gets to the other door, so a path with more mirrors "
           "can win.\nPop the fewest mirrors first. The README's lesson, \"Learn it\", shows how\n";
  }

  std::string operator()(const Stopped& found) const {
    const std::string facts =
        "your log ends " +
        (found.last_pop.empty() ? "before its first pop" : "with " + in_quotes(found.last_pop)) +
        ". The search stopped there, with " +
        (found.is_too_low ? "too low an answer: no route gives it" : "a wrong answer") +
        ".\nWith the other door out of reach, it goes on along a correct route.\n";
    if (!found.is_too_low) {
      return facts +
             "So look at how the answer is taken: at the test for the goal, and at what is "
             "printed\n";
    }
    return facts + "So look at the test for the goal, and at what stops the light" +
           (found.may_be_misprinted ? ".\nThen look at how the answer is taken and printed\n"
                                    : "\n");
  }

  std::string operator()(const Lost& lost) const {
    if (!lost.order) return about_the_step(lost);
    return (*this)(*lost.order) +
           "Fix that first. It may also be why a step is lost, as a path with more mirrors was "
           "marked first:\n" +
           about_the_step(lost);
  }

 private:
  std::string about_the_step(const Lost& lost) const {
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
