# A right 0-1 BFS, as a student might write it. The tests of hints plant mistakes in it.
import sys
from collections import deque
n = int(input())
g = [input().strip() for _ in range(n)]
(sx, sy), goal = [(i, j) for i in range(n) for j in range(n) if g[i][j] == '#']
D = [(-1, 0), (0, 1), (1, 0), (0, -1)]
q = deque((sx, sy, d, 0) for d in range(4))
seen = set()
while q:
    x, y, d, c = q.popleft()
    if (x, y) == goal:
        print(c)
        break
    if (x, y, d) in seen:
        continue
    seen.add((x, y, d))
    x, y = x + D[d][0], y + D[d][1]
    if not (0 <= x < n and 0 <= y < n) or g[x][y] == '*':
        continue
    q.appendleft((x, y, d, c))
    if g[x][y] == '!':
        q.append((x, y, (d + 1) % 4, c + 1))
        q.append((x, y, (d + 3) % 4, c + 1))
else:
    print(-1)
