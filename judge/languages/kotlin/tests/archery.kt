// Every set of rings. The benchmark puts state at the two capital marks.
// TOP
class Solution {
    fun solution(n: Int, info: IntArray): IntArray {
        // CALL
        var best = intArrayOf(-1)
        var bestKey = 0
        for (mask in 0 until 1024) {
            val shot = IntArray(11)
            shot[10] = n
            var margin = 0
            for (i in 0 until 10) {
                if ((mask shr i) and 1 == 1) {
                    shot[i] = info[i] + 1
                    shot[10] -= shot[i]
                    margin += 10 - i
                } else if (info[i] > 0) {
                    margin -= 10 - i
                }
            }
            val key = (margin * 16 + shot[10]) * 1024 + mask
            if (shot[10] >= 0 && margin > 0 && key > bestKey) {
                bestKey = key
                best = shot
            }
        }
        return best
    }
}
