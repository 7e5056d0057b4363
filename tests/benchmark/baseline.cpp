// The textbook 0-1 BFS that the benchmark measures against. It trusts its input.
#include <array>
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct State {
  int row, column, way;
};

constexpr std::array<int, 4> row_step = {-1, 0, 1, 0};
constexpr std::array<int, 4> column_step = {0, 1, 0, -1};

int search(const std::vector<std::string>& rows, State start, State goal) {
  const int size = int(rows.size());
  std::vector<int> costs(4 * rows.size() * rows.size(), INT_MAX);
  const auto cost = [&](State state) -> int& {
    const int index = (state.row * size + state.column) * 4 + state.way;
    return costs[std::size_t(index)];
  };
  std::deque<State> queue;
  for (start.way = 0; start.way < 4; ++start.way) {
    cost(start) = 0;
    queue.push_back(start);
  }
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
    if (const State straight = {row, column, way}; mirrors < cost(straight)) {
      cost(straight) = mirrors;
      queue.push_front(straight);
    }
    if (cell != '!') continue;
    for (const int turn : {1, 3}) {
      if (const State turned = {row, column, (way + turn) % 4}; mirrors + 1 < cost(turned)) {
        cost(turned) = mirrors + 1;
        queue.push_back(turned);
      }
    }
  }
  return -1;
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
