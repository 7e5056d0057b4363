// 거울 설치. A right solution, in what C and C++ share.
#include <math.h>
#include <stdio.h>

static char cells[52][52];
static int costs[52][52][4];
static const int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};
static int queue[4 * 52 * 52][3], tail;

static void shine(int row, int column, int way, int cost) {
  if (costs[row][column][way] != 0) return;
  costs[row][column][way] = cost;
  queue[tail][0] = row, queue[tail][1] = column, queue[tail++][2] = way;
}

int main(void) {
#if !defined(ONLINE_JUDGE) || !defined(BOJ)
  freopen("input.txt", "r", stdin);
#endif
  int size = 0;
  if (scanf("%d", &size) != 1) return 1;
  size = (int)lround(sqrt(size * size));  // needs -lm
  for (int row = 1; row <= size; ++row) {
    for (int column = 1; column <= size; ++column) {
      if (scanf(" %c", &cells[row][column]) != 1) return 1;
      if (cells[row][column] != '#' || tail != 0) continue;
      cells[row][column] = '.';
      for (int way = 0; way < 4; ++way) shine(row, column, way, 1);
    }
  }
  for (int head = 0; head < tail; ++head) {
    int row = queue[head][0], column = queue[head][1], way = queue[head][2];
    const int cost = costs[row][column][way];
    for (;;) {
      const char cell = cells[row += down[way]][column += across[way]];
      if (cell == '#') return printf("%d\n", cost - 1) < 0;
      if (cell == '*' || cell == 0) break;
      for (int turn = 1; turn < 4 && cell == '!'; turn += 2) {
        shine(row, column, (way + turn) % 4, cost + 1);
      }
    }
  }
  return 1;
}
