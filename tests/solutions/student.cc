// A right 0-1 BFS, as a student might write it. The tests of hints plant mistakes in it.
#include <deque>
#include <iostream>
#include <vector>
using namespace std;
struct State { int x, y, d, c; };
int n, dist[50][50][4], dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
string g[50];
deque<State> q;
bool improves(State s) {
  if (dist[s.x][s.y][s.d] <= s.c) return false;
  dist[s.x][s.y][s.d] = s.c;
  return true;
}
int main() {
  fill(&dist[0][0][0], &dist[50][0][0], 1e9);
  cin >> n;
  vector<State> door;
  for (int i = 0; i < n; i++) {
    cin >> g[i];
    for (int j = 0; j < n; j++) if (g[i][j] == '#') door.push_back({i, j});
  }
  for (int d = 0; d < 4; d++) q.push_back({door[0].x, door[0].y, d, 0});
  while (!q.empty()) {
    auto [x, y, d, c] = q.front();
    q.pop_front();
    x += dx[d], y += dy[d];
    if (x < 0 || y < 0 || x >= n || y >= n || g[x][y] == '*') continue;
    if (improves({x, y, d, c})) q.push_front({x, y, d, c});
    if (g[x][y] != '!') continue;
    for (int t : {(d + 1) % 4, (d + 3) % 4})
      if (improves({x, y, t, c + 1})) q.push_back({x, y, t, c + 1});
  }
  int best = 1e9;
  for (int d = 0; d < 4; d++) best = min(best, dist[door[1].x][door[1].y][d]);
  cout << best;
}
