// Finds the user's line, and the cause, in what the checks reported.
#pragma once

#include <vector>

#include "judge/solution/line_at_fault.hpp"
#include "judge/solution/run.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

enum class CheckedFault {
  bad_index,        // memory outside an array was read or written
  negative_index,   // which an offset pointer has harmlessly
  end_of_rows,      // the size of an earlier dimension, as in fill(&a[0][0], &a[n][0], x)
  end_of_elements,  // the size of the last, where an element may have parts, as in &a[n].d[0]
  high_index,       // a higher one, which &a[0][n * n] has harmlessly
  stray_access,     // UBSan saw a read or a write past an object. It only confirms an index
  bad_pointer,      // the run died of a read or a write
  aborted,          // the run died of something else
  overflow,         // of an integer
  full_stack,       // which the checks' larger frames may cause
  bad_free,         // which ASan's operator delete may cause, beside a program's own operator new
  other
};

struct SanitizerReport {
  LineAtFault at_fault;
  CheckedFault fault;
  bool names_an_index = false;

  bool may_be_an_address() const {
    return fault == CheckedFault::end_of_rows || fault == CheckedFault::end_of_elements ||
           fault == CheckedFault::high_index;
  }
  bool is_in_doubt() const { return fault == CheckedFault::negative_index || may_be_an_address(); }
  LineAtFault with_its_caveat() const;
  bool may_come_of_the_checks() const {
    return fault == CheckedFault::full_stack || fault == CheckedFault::bad_free;
  }
};
using SanitizerReports = std::vector<SanitizerReport>;

// In the order in which they happened. Those with no line of the user's are left out.
SanitizerReports sanitizer_reports_in(const RunResult& run, const Solution& solution);

// For all the reports on one board. UBSan sees an index but not its use, so that is a bad index
// only if memory was touched on its line.
SanitizerReports settled(const SanitizerReports& reports);

}  // namespace judge
