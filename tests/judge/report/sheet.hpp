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

// Its cause is only what the failing run showed, so that a group takes no more runs.
SheetEntry sheet_entry(const Judgement& judged, const Solution& solution, process::Limits limits);
SheetEntry not_judged(const std::string& why);

std::string totals(const std::vector<SheetEntry>& entries);  // a whole line

// A line for each topic, in the order in which they came.
std::vector<std::string> once_each(const std::vector<Note>& notes);

}  // namespace judge
