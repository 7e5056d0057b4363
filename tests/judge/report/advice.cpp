#include "judge/report/advice.hpp"

#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"

namespace judge {
namespace {

// As "a wall, an edge or a mark".
std::string any_of_the_tests(const Parts& tests) {
  Lines names;
  for (const Part test : tests)
    names.emplace_back(test == Part::wall_test   ? "a wall"
                       : test == Part::edge_test ? "an edge"
                                                 : "a visited mark");
  const std::string last = names.back();
  names.pop_back();
  return names.empty() ? last : joined(names, ", ") + " or " + last;
}

std::string the_step(const LogFinding& finding) {
  const Lost* const lost = std::get_if<Lost>(&finding.facts);
  if (lost == nullptr)
    return "the step that queued it: at where it leads, and at the cost that it reads and gives";
  const Stretch& stretch = lost->stretch;
  std::string way = stretch.steps == 1 ? "the step between them" : "the steps between them";
  for (const support::Position& corner : stretch.corners)
    way += (&corner == &stretch.corners.front() ? ", with a turn at " : " and at ") + place(corner);
  return way + (lost->higher ? ":\nat the cost that a step gives" : ":\nat where a step leads") +
         ", and at the test that can reject it, for " + any_of_the_tests(finding.step_tests);
}

// A search that runs to its end may use any order, if it corrects its costs.
std::string the_order(const LogFinding& finding) {
  const Lost* const lost = std::get_if<Lost>(&finding.facts);
  if (lost != nullptr && !lost->stops_at_its_first_arrival) {
    return "the queue's order. Any order will do only if a state may be queued again\nwith fewer "
           "mirrors";
  }
  return "the queue's order: pop the fewest mirrors first.\nThe README's lesson, \"Learn it\", "
         "shows how";
}

std::string name_of(Part part, const LogFinding& finding) {
  switch (part) {
    case Part::reading:
      return "how the board is read: print it back, and check its last row and column too";
    case Part::doors:
      return "how the doors are found: print the row and the column of each";
    case Part::first_pushes:
      return "the first pushes: light must leave the door in all four directions";
    case Part::step:
      return the_step(finding);
    case Part::turn_allowed:
      return "where a turn is allowed";
    case Part::cost_counted:
      return "what the cost counts: mirrors, and not steps";
    case Part::turn_cost:
      return "what a turn costs, which must be one mirror, and at the cost that it adds to.\nNo "
             "earlier pop leads to " +
             in_quotes(finding.jump.value().text) + " with just one more";
    case Part::marks:
      return "the visited mark or the stored cost that a step's test reads, and at what wrote "
             "it:\n"
             "  When is it written? A turn must not mark a state that fewer mirrors can still "
             "reach.\n"
             "  Does it have a direction? Beams that cross in a cell must not share it.\n"
             "  Is the cost that you store, and the one that you compare, the cost that you queue?";
    case Part::infinity:
      return "your infinity, the first value of a cost or of the answer.\nIt may be too small: a "
             "board can need over 1,500 mirrors";
    case Part::size:
      return "whatever depends on N, such as your infinity";
    case Part::order:
      return the_order(finding);
    case Part::edge_test:
      return "the tests for the edges, where an index below 0 may read the far side";
    case Part::wall_test:
      return "the test for a wall: it must stop the light at *, and let it into a door";
    case Part::goal_test:
      return "the test for the goal: at when it is made, and at which cells it takes.\nPrint the "
             "row and the "
             "column of the door that you found: it may be the wrong cell";
    case Part::answer:
      break;
  }
  return "how the answer is taken, stored and printed";
}

}  // namespace

std::string place(support::Position cell) {
  return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.column + 1);
}

std::string in_quotes(const std::string& line) { return '"' + start_of(line, 60) + '"'; }

std::string advice_of(const LogFinding& finding) {
  std::string text;
  for (const Part part : finding.doubts)
    text += (text.empty() ? "So look at " : "Then look at ") + name_of(part, finding) + '\n';
  return text;
}

}  // namespace judge
