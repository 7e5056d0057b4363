#include <gtest/gtest.h>

#include "catch_rate/programs.hpp"
#include "support/oracles.hpp"

namespace support {
namespace {

TEST(HeldOutPrograms, AreRightWithoutASlip) {
  Random random(12);
  for (int round = 0; round < 2000; ++round) {
    catch_rate::Program program = catch_rate::random_program(random);
    program.slipped = {catch_rate::slips, catch_rate::slips};
    const Grid grid = any_board(2 + random.below(10), random);
    ASSERT_EQ(run(program, grid, lines_of_sight(grid).value()), catch_rate::Outcome::right)
        << style_of(program) << '\n'
        << grid.text();
  }
}

}  // namespace
}  // namespace support
