// 거울 설치. A right solution, which also recurses deeply. Not "public class Main {".
package boj.골드;

import java.util.*;

class Beam {
  int row, column, down, across, cost;

  Beam(int row, int column, int down, int across, int cost) {
    this.row = row; this.column = column; this.down = down; this.across = across; this.cost = cost;
  }
}

public class BOJ_2151 {
  static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }

  public static void main(String[] args) {
    if (System.getProperty("ONLINE_JUDGE") == null) return;
    depth(200000);
    Scanner in = new Scanner(System.in);
    int size = in.nextInt();
    char[][] cells = new char[size + 2][size + 2];
    Deque<Beam> queue = new ArrayDeque<>();
    for (int row = 1; row <= size; ++row) {
      cells[row] = ("\0" + in.next() + "\0").toCharArray();
      int column = new String(cells[row]).indexOf('#');
      if (column < 0 || !queue.isEmpty()) continue;
      cells[row][column] = '.';
      for (int way = -1; way <= 1; way += 2) {
        queue.add(new Beam(row, column, way, 0, 0));
        queue.add(new Beam(row, column, 0, way, 0));
      }
    }
    for (Beam b; (b = queue.poll()) != null; ) {
      for (char cell; (cell = cells[b.row += b.down][b.column += b.across]) != '*' && cell != 0; ) {
        if (cell == '#') { System.out.println(b.cost); return; }
        if (cell != '!') continue;
        cells[b.row][b.column] = '.';
        queue.add(new Beam(b.row, b.column, b.across, b.down, b.cost + 1));
        queue.add(new Beam(b.row, b.column, -b.across, -b.down, b.cost + 1));
      }
    }
  }
}
