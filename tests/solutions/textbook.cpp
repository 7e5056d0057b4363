// The textbook 0-1 BFS for Baekjoon 2151. Read this first: src/main.cpp is the same search, made
// faster. It is also the baseline of the benchmark. It trusts its input.
//
// A cell alone doesn't say what light can do next, so a node of the graph is a cell and a way.
// Going straight is an edge of cost 0, and turning at a site is an edge of cost 1.
#include <array>
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct State {  // light that is about to leave a cell, this way
  int row, column, way;
};

// The ways are up, right, down and left. Adding 1 turns right, and adding 3 turns left.
constexpr std::array<int, 4> row_step = {-1, 0, 1, 0};
constexpr std::array<int, 4> column_step = {0, 1, 0, -1};

int search(const std::vector<std::string>& rows, State start, State goal) {
  const int size = int(rows.size());
  // The fewest mirrors known for each state. A mere "visited" would not do, since a state queued by
  // a turn may be reached more cheaply by light that passes straight through later.
  std::vector<int> costs(4 * rows.size() * rows.size(), INT_MAX);
  const auto cost = [&](State state) -> int& {
    const int index = (state.row * size + state.column) * 4 + state.way;
    return costs[std::size_t(index)];
  };
  std::deque<State> queue;
  for (start.way = 0; start.way < 4; ++start.way) {  // light may leave the door any way
    cost(start) = 0;
    queue.push_back(start);
  }
  // Invariant: the queue holds states of k mirrors, then states of k + 1. So states leave it in
  // order of cost, as in Dijkstra's algorithm, and the first to leave it at the goal is the
  // cheapest.
  while (!queue.empty()) {
    const auto [from_row, from_column, way] = queue.front();
    const int mirrors = cost(queue.front());
    queue.pop_front();
    if (from_row == goal.row && from_column == goal.column) return mirrors;
    const int row = from_row + row_step[std::size_t(way)];
    const int column = from_column + column_step[std::size_t(way)];
    if (row < 0 || row >= size || column < 0 || column >= size) continue;
    const char cell = rows[std::size_t(row)][std::size_t(column)];
    if (cell == '*') continue;
    // Cost 0: go straight. The state is as cheap as any in the queue, so it goes to the front.
    // The test is < and not <=, or every route of equal cost would be followed again.
    if (const State straight = {row, column, way}; mirrors < cost(straight)) {
      cost(straight) = mirrors;
      queue.push_front(straight);
    }
    if (cell != '!') continue;
    // Cost 1: put a mirror here. The state is as costly as any queued, so it goes to the back.
    for (const int turn : {1, 3}) {
      if (const State turned = {row, column, (way + turn) % 4}; mirrors + 1 < cost(turned)) {
        cost(turned) = mirrors + 1;
        queue.push_back(turned);
      }
    }
  }
  return -1;  // no route
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::size_t size = 0;
  std::cin >> size;
  std::vector<std::string> rows(size);
  std::vector<State> doors;
  for (std::size_t row = 0; row < size; ++row) {
    std::cin >> rows[row];
    for (auto at = rows[row].find('#'); at != std::string::npos; at = rows[row].find('#', at + 1)) {
      doors.push_back({int(row), int(at), 0});
    }
  }
  std::cout << search(rows, doors[0], doors[1]) << '\n';
}
