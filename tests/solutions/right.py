# 거울 설치. A right solution.
import heapq

size = int(input())
cells = {(r, c): cell for r in range(size) for c, cell in enumerate(input().strip())}
door, goal = [at for at in cells if cells[at] == "#"]
heap = sorted((0, door, way) for way in [(0, 1), (1, 0), (0, -1), (-1, 0)])
seen = set()
while heap[0][1] != goal:
    cost, (r, c), (dr, dc) = heapq.heappop(heap)
    at = (r + dr, c + dc)
    if cells.get(at, "*") == "*" or (at, dr, dc) in seen:
        continue
    seen.add((at, dr, dc))
    heapq.heappush(heap, (cost, at, (dr, dc)))
    if cells[at] == "!":
        heapq.heappush(heap, (cost + 1, at, (dc, dr)))
        heapq.heappush(heap, (cost + 1, at, (-dc, -dr)))
print(heap[0][0])
