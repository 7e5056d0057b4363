// A right search on plain arrays, in what C and C++ share. Tests plant idioms and mistakes in it.
#include <stdio.h>
#include <string.h>
// headers
// globals
int n;
char house[50][51];
int best[4][50][50];
int todo[40000][4];
int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};
// functions
int main(void) {
  int head = 20000, tail = 20000, goal_row = 0, goal_column = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%s", house[i]);
  // before the search
  for (int i = 0; i < n * n; i++) {
    if (house[i / n][i % n] != '#') continue;
    goal_row = i / n, goal_column = i % n;
    for (int way = 0; way < 4 && tail < 20004; way++) {
      const int start[4] = {goal_row, goal_column, way, 0};
      memcpy(todo[tail++], start, sizeof start);
    }
  }
  while (head < tail) {
    int row = todo[head][0], column = todo[head][1], way = todo[head][2], cost = todo[head++][3];
    if (row == goal_row && column == goal_column) return printf("%d\n", cost) < 0;
    if (best[way][row][column] || !(best[way][row][column] = cost + 1)) continue;
    row += down[way], column += across[way];
    if (row < 0 || column < 0 || row >= n || column >= n || house[row][column] == '*') continue;
    for (int turn = 0; turn < 4; turn++) {
      const int next[4] = {row, column, (way + turn) % 4, cost + turn % 2};
      if (turn == 0) memcpy(todo[--head], next, sizeof next);
      if (turn % 2 && house[row][column] == '!') memcpy(todo[tail++], next, sizeof next);
    }
  }
  puts("-1");
}
