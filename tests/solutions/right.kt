// 거울 설치. A right solution.
package boj

data class Beam(val row: Int, val column: Int, val down: Int, val across: Int, val cost: Int)

fun main(args: Array<String>) {
    val cells = List(readLine()!!.trim().toInt()) { readLine()!!.toCharArray() }
    val top = cells.indexOfFirst { '#' in it }
    val left = cells[top].indexOf('#')
    cells[top][left] = '.'
    val queue = java.util.ArrayDeque<Beam>()
    for (way in listOf(-1, 1)) queue += listOf(Beam(top, left, way, 0, 0), Beam(top, left, 0, way, 0))
    while (true) {
        var (row, column, down, across, cost) = queue.poll()
        while (true) {
            row += down
            column += across
            val cell = cells.getOrNull(row)?.getOrNull(column) ?: '*'
            if (cell == '*') break
            if (cell == '#') return println(cost)
            if (cell != '!') continue
            cells[row][column] = '.'
            queue += Beam(row, column, across, down, cost + 1)
            queue += Beam(row, column, -across, -down, cost + 1)
        }
    }
}
