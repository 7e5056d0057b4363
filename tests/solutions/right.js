// 거울 설치. A right solution, which also recurses deeply.
const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const rows = require("fs").readFileSync(path, "utf8").trim().split(/\s+/).slice(1);
const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
depth(100000);

const first = rows.findIndex((row) => row.includes("#"));
const door = [first, rows[first].indexOf("#")];
const queue = [[0, 1], [1, 0], [0, -1], [-1, 0]].map((way) => [...door, ...way, 0]);
const seen = new Set();
search: for (let [r, c, dr, dc, cost] of queue) {
  for (let cell; (cell = (rows[(r += dr)] || "")[(c += dc)] || "*") !== "*"; ) {
    if (cell === "#" && (r !== door[0] || c !== door[1])) {
      console.log(cost);
      break search;
    }
    const key = `${r} ${c} ${dr * dr}`;
    if (cell !== "!" || seen.has(key)) continue;
    seen.add(key);
    queue.push([r, c, dc, dr, cost + 1], [r, c, -dc, -dr, cost + 1]);
  }
}
