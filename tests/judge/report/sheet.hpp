// A group's sheet: a line for each source, and the totals.
#pragma once

#include <string>
#include <vector>

#include "judge/judgement/judgement.hpp"

namespace judge {

struct SheetEntry {
  std::string verdict, detail;

  std::string text() const;  // which follows the source's name
};

// Its cause is what the failing run showed. One more run may prove that it never read the board.
SheetEntry sheet_entry(const Judgement& judged, const Solution& solution, process::Limits limits);
SheetEntry not_judged(const std::string& why);

std::string without_tabs(const std::string& text);  // which would break the columns

std::string totals(const std::vector<SheetEntry>& entries);  // a whole line

// A line for each topic, in the order in which they came.
std::vector<std::string> once_each(const std::vector<Note>& notes);

}  // namespace judge
