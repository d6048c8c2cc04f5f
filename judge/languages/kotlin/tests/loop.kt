fun spread(n: Int, info: IntArray, index: Int, left: Int): Long {
    if (index == 10) {
        info[10] = left
        return Solution().solution(n, info.clone())[0].toLong()
    }
    var sum = 0L
    for (arrows in 0..left) {
        info[index] = arrows
        sum += spread(n, info, index + 1, left - arrows)
    }
    return sum
}

fun main() {
    for (n in 1..10) println(spread(n, IntArray(11), 0, n))
}
