// Wins or gives up each ring in turn, in Kotlin, with state at the top level and in a companion.
private val shots = IntArray(11)

class Solution {
    fun solution(n: Int, info: IntArray): IntArray {
        search(info, 0, n, 0)
        return if (bestMargin > 0) best else intArrayOf(-1)
    }

    private fun search(info: IntArray, index: Int, left: Int, margin: Int) {
        if (index == 10) {
            shots[10] = left
            if (margin > bestMargin || margin == bestMargin && hasMoreLowArrows()) {
                bestMargin = margin
                best = shots.copyOf()
            }
            return
        }
        if (left > info[index]) {
            shots[index] = info[index] + 1
            search(info, index + 1, left - shots[index], margin + 10 - index)
        }
        shots[index] = 0
        search(info, index + 1, left, if (info[index] > 0) margin - (10 - index) else margin)
    }

    private fun hasMoreLowArrows(): Boolean {
        for (i in 10 downTo 1) {
            if (shots[i] != best[i]) return shots[i] > best[i]
        }
        return false
    }

    companion object {
        private var best = IntArray(11)
        private var bestMargin = 0
    }
}
