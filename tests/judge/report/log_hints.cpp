#include "judge/report/log_hints.hpp"

#include "judge/base/printable.hpp"
#include "judge/diagnose/controls.hpp"
#include "judge/report/advice.hpp"

namespace judge {
namespace {

std::string about_no_start(const std::string& first) {
  if (first.empty()) return "on a simple board, your log has no pop.\n";
  const std::vector<support::Position> doors = simple_board().find('#');
  return "on a simple board, your log starts with " + in_quotes(first) +
         ",\nbut the doors are at " + place(doors[0]) + " and " + place(doors[1]) +
         ".\nCheck the print first: it counts from 1, with the row first. If it is right, the "
         "program\nstarts in the wrong place.\n";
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
      return "your log starts with " + in_quotes(bad.line) + ", which is not at a door.\n";
    case LogDefect::grows_at_no_site:
      return "on a simple board, your log has " + in_quotes(bad.line) +
             ", straight out of the door.\nThe cost grows at a cell with no site.\n";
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

std::string about_a_board_of_its_own(const Lost& lost) {
  switch (lost.where) {
    case Loss::alone:
      return "That fails on a board of its own too.\n";
    case Loss::beside_an_open_way:
      return "That fails on a board of its own too, but only if light can also go another way "
             "there.\n";
    case Loss::on_its_route:
      if (!lost.alone.works) return "That also fails on this route with all else walled off.\n";
      return "That step works on a board of its own. It fails after the rest of this route,\neven "
             "with all else walled off.\n";
    case Loss::beside_another_beam:
      break;
  }
  return std::string(
             "That step works on a board of its own, and on this route with all else walled "
             "off.\n") +
         (lost.had_a_full_run ? "Another beam blocks it.\n"
                              : "Another beam blocks it, or the search stops too soon.\n");
}

// Costs are given as the user's log counts them, so that they can be found there.
class FactWording {
 public:
  explicit FactWording(int base) : base_(base) {}

  std::string operator()(NoLog /*none*/) const { return ""; }
  std::string operator()(const BadLog& bad) const { return about_defect(bad); }

  std::string operator()(RightWithWalls /*none*/) const {
    return "with two more rows and columns of walls after the last, your answer is correct.\n";
  }

  std::string operator()(const StopsAtTheStart& found) const {
    const std::string lesson = "Your search must tell the two doors apart.\n";
    if (!found.is_at_the_door) {
      return "your answer is too low. On a board where light can come back to the starting "
             "door,\nyour answer is the cost of that loop. " +
             lesson;
    }
    return "your log ends with " + std::string(found.is_the_first ? "its first pop, " : "") +
           in_quotes(found.last_pop) +
           ", and that gives your answer. But that is the starting door.\n" + lesson;
  }

  std::string operator()(const TooCheap& found) const {
    const std::string cell = place(found.pop.cell);
    const std::string truth =
        found.least ? "no path gets to " + cell + " with fewer than " + mirrors(*found.least)
                    : "no path from your starting door gets to " + cell;
    return "your log has " + in_quotes(found.pop.text) + ", but " + truth + ".\n";
  }

  std::string operator()(const RightSearch& found) const {
    const std::string again = found.as_answered
                                  ? "It also has " + in_quotes(found.as_answered->text) +
                                        ", and that gives your answer.\n"
                                  : "";
    return "your log reaches the other door with " + in_quotes(found.arrival.text) +
           ", which is correct.\n" + again;
  }

  std::string operator()(const OutOfOrder& found) const {
    return fall(found) +
           "Your search stops when it first gets to the other door, so a path with more mirrors "
           "can win.\n";
  }

  std::string operator()(const EndsEarly& found) const {
    return "your log ends " +
           (found.last_pop.empty() ? "before its first pop" : "with " + in_quotes(found.last_pop)) +
           (found.leaves_pops_waiting ? ". The search stopped there, with " : ", and you print ") +
           (found.is_too_low ? "too low an answer: no route gives it" : "a wrong answer") +
           (found.lacks_only_the_door
                ? ".\nWith a site in place of the other door, it gets there by a correct route.\n"
                : ".\nWith the other door out of reach, it goes on along a correct route.\n");
  }

  std::string operator()(const Lost& lost) const {
    const Pop& to = lost.stretch.to;
    const std::string missing = lost.is_last_step     ? "the other door, " + place(to.cell)
                                : lost.is_at_any_cost ? place(to.cell)
                                                      : with_cost(to);
    return "your log follows a correct route as far as " + with_cost(lost.stretch.from) +
           (lost.starts_at_the_door ? ", which is the starting door" : "") + ",\nbut never has " +
           missing + '.' +
           (lost.higher ? " It has " + in_quotes(lost.higher->text) + ", with more mirrors.\n"
                        : "\n") +
           about_a_board_of_its_own(lost) + (lost.order ? "Also, " + fall(*lost.order) : "");
  }

 private:
  std::string fall(const OutOfOrder& found) const {
    const auto shown = [&](const Pop& pop) {
      return found.only_in_the_full_log ? with_cost(pop) : in_quotes(pop.text);
    };
    return std::string(found.only_in_the_full_log ? "with the other door out of reach, " : "") +
           "your log is not in order of cost:" + (found.only_in_the_full_log ? '\n' : ' ') +
           shown(found.earlier) + " comes before " + shown(found.later) + ".\n";
  }

  std::string mirrors(int cost) const {
    return std::to_string(base_ + cost) + (base_ + cost == 1 ? " mirror" : " mirrors");
  }
  std::string with_cost(const Pop& pop) const {
    return place(pop.cell) + " with " + mirrors(pop.cost);
  }

  int base_;
};

}  // namespace

std::string in_words(const LogFinding& finding) {
  const std::string counting = finding.base == 0
                                   ? ""
                                   : "your log counts mirrors from " +
                                         std::to_string(finding.base) + ", and so does this:\n";
  return counting + std::visit(FactWording(finding.base), finding.facts) + advice_of(finding);
}

}  // namespace judge
