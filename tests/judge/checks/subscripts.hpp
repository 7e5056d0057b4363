// Checks flag an index that is out of bounds even where it only makes an address, as in
// fill(&a[0][0], &a[n][0], x). This tells that from an access, by the line that they name.
#pragma once

#include <cstddef>
#include <string>

#include "judge/base/text.hpp"

namespace judge {

enum class Use {
  access,    // it reads or writes the element
  doubtful,  // it may: the line takes one address, binds a reference or uses a macro
  range,     // it marks the end of a range, which may still be too long
  end        // it marks exactly the end of the array
};

struct BadIndex {
  std::size_t line = 0, column = 0;  // from 1. A container's has its line alone
  bool is_size = false;              // the index is the array's size
  std::size_t dimensions = 0;        // of that array
};

Use use_of(BadIndex index, const Lines& source);

}  // namespace judge
