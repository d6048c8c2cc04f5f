fun main(arguments: Array<String>) {
    val thisFile = java.lang.invoke.MethodHandles.lookup().lookupClass()
    JudgeExport(arrayOf(thisFile /* @CLASSES@ */)).run(arguments.firstOrNull())
}

/**
 * Runs the solution above on the cases below: on all, or on the one that its argument names. Each
 * gets the classes loaded anew, since the site gives each test a new process. Library names are
 * written in full, since yours may be the same.
 */
private class JudgeExport(classes: Array<java.lang.Class<*>>) {
    /** A line for each case: its name, the arguments, the answer, and any bounds for doubles. */
    private val cases = arrayOf(
        "@CASES@",
    )
    private val order = "@ORDER@"
    private val caveat = "@CAVEAT@"
    private val found = methodsOf(classes).sortedBy { it.declaringClass.simpleName != "Solution" }
    private val out = System.out

    @Volatile
    private var running: String? = null

    fun run(name: String?) {
        Runtime.getRuntime().addShutdownHook(java.lang.Thread(::onExit))
        val chosen = cases.joinToString("").trimEnd('\n').split('\n').map { it.split('\t') }
            .filter { name == null || it[0] == name }
        if (chosen.isEmpty()) {
            out.println("No case here is named $name.")
            System.exit(2)
        }
        val failed = chosen.count { !passesOnLargeStack(it) }
        if (chosen.size > 1) out.println("${chosen.size - failed} of ${chosen.size} passed.")
        if (failed > 0 && chosen.size > 1) out.println("To debug one case, give its name as the argument.")
        if (failed > 0 && caveat.isNotEmpty()) out.println(caveat)
        System.exit(if (failed > 0) 1 else 0)
    }

    private fun onExit() {
        out.println("${running ?: return}: FAILED, it exited before returning")
        Runtime.getRuntime().halt(1)
    }

    private fun passesOnLargeStack(fields: List<String>): Boolean {
        var passed = false
        val call = Runnable {
            runCatching { passed = passes(fields) }.onFailure {
                (it.cause ?: it).printStackTrace()
                out.println("${fields[0]}: FAILED, it crashed")
            }
        }
        running = fields[0]
        java.lang.Thread(null, call, "solution", 256L shl 20).apply { start() }.join()
        running = null
        return passed
    }

    private fun passes(fields: List<String>): Boolean {
        val yours = plain(call(Reader(fields[1]).read() as List<*>))
        val isKnown = fields[2].isNotEmpty()
        val passed = !isKnown ||
            isRight(Reader(fields.getOrElse(3) { fields[2] }).read(), yours, Reader(fields.last()).read())
        out.println("${fields[0]}: " + if (!passed) "WRONG" else if (isKnown) "right" else "no answer is known")
        if (!passed) show("input", fields[1])
        if (!passed) show("expected", fields[2])
        if (!passed || !isKnown) show("yours", textOf(yours))
        return passed
    }

    private fun show(label: String, text: String) =
        out.println("    ${label.padEnd(8)}  ${text.take(300)}${if (text.length > 300) "..." else ""}")

    private fun methodsOf(owners: Array<java.lang.Class<*>>): List<java.lang.reflect.Method> =
        owners.flatMap { owner ->
            owner.declaredMethods.filter { method ->
                val types = method.parameterTypes.joinToString("") { it.simpleName + " " }
                method.name == "solution" && !method.isBridge && types.matches("@TYPES@".toRegex())
            } + methodsOf(owner.declaredClasses)
        }

    private fun call(input: List<*>): Any? {
        val first = found.firstOrNull() ?: error("no function named solution fits this problem")
        val owner = FreshLoader().loadClass(first.declaringClass.name)
        val solution = owner.getDeclaredMethod("solution", *first.parameterTypes).apply { isAccessible = true }
        val instance = if (java.lang.reflect.Modifier.isStatic(solution.modifiers)) {
            null
        } else {
            owner.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
        }
        return solution.invoke(instance, *input.zip(solution.parameterTypes.asList(), ::typed).toTypedArray())
    }

    private class FreshLoader : ClassLoader(getSystemClassLoader().parent) {
        override fun loadClass(name: String, resolve: Boolean): java.lang.Class<*> =
            if (name.startsWith("kotlin.")) java.lang.Class.forName(name) else super.loadClass(name, resolve)

        override fun findClass(name: String): java.lang.Class<*> {
            val file = javaClass.getResource("/" + name.replace('.', '/') + ".class")
            val code = file?.readBytes() ?: throw ClassNotFoundException(name)
            return defineClass(name, code, 0, code.size)
        }
    }

    private fun typed(value: Any?, type: java.lang.Class<*>): Any? {
        if (value !is List<*>) return if (type.name == "int") (value as Long).toInt() else value
        val array = java.lang.reflect.Array.newInstance(type.componentType, value.size)
        value.forEachIndexed { i, item -> java.lang.reflect.Array.set(array, i, typed(item, type.componentType)) }
        return array
    }

    /** With the kinds that a Reader gives. */
    private fun plain(value: Any?): Any? = when {
        value is List<*> -> value.map(::plain)
        value != null && value.javaClass.isArray ->
            List(java.lang.reflect.Array.getLength(value)) { plain(java.lang.reflect.Array.get(value, it)) }
        value is kotlin.Number -> "$value".toLongOrNull() ?: "$value".toDouble()
        else -> if (value is Char) "$value" else value
    }

    private fun isRight(low: Any?, yours: Any?, high: Any?) =
        isBetween(low, yours, high) || order == "any" && isBetween(sorted(low), sorted(yours), sorted(high))

    private fun isBetween(low: Any?, yours: Any?, high: Any?): Boolean = when {
        low is List<*> && yours is List<*> && high is List<*> ->
            low.size == yours.size && low.indices.all { isBetween(low[it], yours[it], high[it]) }
        low is Double && yours is kotlin.Number -> yours.toDouble() in low..(high as Double)
        low is Long && yours is Double -> kotlin.math.abs(yours) < (1L shl 53) && yours + 0.0 == low.toDouble()
        else -> low == yours
    }

    private fun sorted(value: Any?) = (value as? List<*>)?.sortedWith(::compare) ?: value

    private fun compare(a: Any?, b: Any?): Int = when {
        a is List<*> && b is List<*> -> a.zip(b, ::compare).firstOrNull { it != 0 } ?: (a.size - b.size)
        a is Long && b is Long -> a.compareTo(b)
        a is kotlin.Number && b is kotlin.Number -> (a.toDouble() + 0.0).compareTo(b.toDouble() + 0.0)
        else -> textOf(a).compareTo(textOf(b))
    }

    private fun textOf(value: Any?): String = when (value) {
        is List<*> -> value.joinToString(",", "[", "]", transform = ::textOf)
        is String -> "\"" + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\""
        else -> "$value"
    }

    private class Reader(private val text: String) {
        private var at = 0

        fun read(): Any {
            if (text[at] == '"') return readString()
            if (text[at] == '[') return readList()
            val start = at
            while (at < text.length && text[at] !in ",]") at++
            val word = text.substring(start, at)
            return word.toLongOrNull() ?: word.toDoubleOrNull() ?: (word == "true")
        }

        private fun readList(): List<Any> {
            val items = mutableListOf<Any>()
            at++
            while (text[at] != ']') {
                if (text[at] == ',') at++
                items.add(read())
            }
            at++
            return items
        }

        private fun readString() = buildString {
            while (text[++at] != '"') {
                when {
                    text[at] != '\\' -> append(text[at])
                    text[++at] == 'u' -> append(text.substring(at + 1, at + 5).toInt(16).toChar()).also { at += 4 }
                    else -> append("\"\\\n\r\t"["\"\\nrt".indexOf(text[at])])
                }
            }
            at++
        }
    }
}
