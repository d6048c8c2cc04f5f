fun main(arguments: Array<String>) {
    val thisFile = java.lang.invoke.MethodHandles.lookup().lookupClass()
    JudgeExport(arrayOf(thisFile /* @CLASSES@ */)).run(arguments.firstOrNull())
}

// @ABOUT@
// @RELOADS@
// Library names are written in full, since the user's may be the same.
private class JudgeExport(private val classes: Array<java.lang.Class<*>>) {
    // @FIELDS@
    private val cases = arrayOf(
        "@CASES@",
    )
    private val isAnyOrder = "@ORDER@" == "any"
    private val token = """"(?:[^"\\]++|\\.)*+"|[^,\[\]]+|[\[\]]""".toRegex()
    private val out = System.out

    fun run(name: String?) {
        val chosen = cases.joinToString("").trimEnd('\n').split('\n').map { it.split('\t') }
            .filter { name == null || it[0] == name }
        val passed = chosen.count(::passesOrReportsCrash)
        if (chosen.isEmpty()) out.println("@NO_SUCH_CASE|${name}@")
        if (chosen.size > 1) out.println("@TALLY|${passed}|${chosen.size}@")
        System.exit(if (chosen.isEmpty()) 2 else if (passed < chosen.size) 1 else 0)
    }

    private fun passesOrReportsCrash(fields: List<String>): Boolean {
        val onExit = java.lang.Thread {
            out.println("${fields[0]}: @EXITED@")
            Runtime.getRuntime().halt(1)
        }
        Runtime.getRuntime().addShutdownHook(onExit)
        val outcome = runCatching { passes(fields) }.onFailure {
            (it.cause ?: it).printStackTrace()
            out.println("${fields[0]}: @CRASHED@")
        }
        Runtime.getRuntime().removeShutdownHook(onExit)
        return outcome.getOrDefault(false)
    }

    private fun passes(fields: List<String>): Boolean {
        val text = textOf(call(parse(fields[1]) as List<*>))
        val yours = parse(text)
        val bounds = parse(fields[2]) as List<*>
        val isRight = bounds.isNotEmpty() && (isBetween(bounds[0], yours, bounds.last()) ||
            isAnyOrder && isBetween(sorted(bounds[0]), sorted(yours), sorted(bounds.last())))
        val shown = if (text.length > 300) text.take(300) + "..." else text
        out.println(if (isRight) "@RIGHT|${fields[0]}@" else fields.drop(3).joinToString("\n") + shown)
        return isRight || bounds.isEmpty()
    }

    private fun methodsOf(owners: Array<java.lang.Class<*>>): List<java.lang.reflect.Method> =
        owners.flatMap { it.declaredMethods.asList() + methodsOf(it.declaredClasses) }

    /** The first `solution` whose parameters take the input. The class Solution is tried first. */
    private fun call(input: List<*>): Any? {
        val (found, arguments) = methodsOf(classes)
            .filter { it.name == "solution" && !it.isBridge && it.parameterCount == input.size }
            .sortedBy { java.lang.reflect.Modifier.isPrivate(it.modifiers) }
            .sortedBy { it.declaringClass.simpleName != "Solution" }
            .firstNotNullOf { runCatching { it to input.zip(it.parameterTypes.asList(), ::typed) }.getOrNull() }
        val classPath = arrayOf(javaClass, Unit.javaClass).map { it.protectionDomain.codeSource.location }
        val loader = java.net.URLClassLoader(classPath.toTypedArray(), ClassLoader.getSystemClassLoader().parent)
        val owner = loader.loadClass(found.declaringClass.name)
        val solution = owner.getDeclaredMethod("solution", *found.parameterTypes).apply { isAccessible = true }
        val isStatic = java.lang.reflect.Modifier.isStatic(solution.modifiers)
        val instance = if (isStatic) null else owner.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
        return solution.invoke(instance, *arguments.toTypedArray())
    }

    private fun typed(value: Any?, type: java.lang.Class<*>): Any = when (type.simpleName.lowercase()) {
        "int", "integer" -> (value as java.math.BigDecimal).intValueExact()
        "long" -> (value as java.math.BigDecimal).longValueExact()
        "float" -> (value as java.math.BigDecimal).toFloat()
        "double" -> (value as java.math.BigDecimal).toDouble()
        "boolean" -> (value as String).toBooleanStrict()
        "string" -> (value as String).removeSurrounding("\"")
        else -> java.lang.reflect.Array.newInstance(type.componentType, (value as List<*>).size).also {
            value.forEachIndexed { i, item -> java.lang.reflect.Array.set(it, i, typed(item, type.componentType)) }
        }
    }

    private fun isBetween(low: Any?, yours: Any?, high: Any?): Boolean = when {
        low is List<*> && yours is List<*> && high is List<*> ->
            low.size == yours.size && low.indices.all { isBetween(low[it], yours[it], high[it]) }
        else -> compare(low, yours) <= 0 && compare(yours, high) <= 0
    }

    private fun sorted(value: Any?) = (value as? List<*>)?.sortedWith(::compare) ?: value

    private fun compare(a: Any?, b: Any?): Int = when {
        a is List<*> && b is List<*> -> a.zip(b, ::compare).firstOrNull { it != 0 } ?: (a.size - b.size)
        a is java.math.BigDecimal && b is java.math.BigDecimal -> a.compareTo(b)
        else -> "${a?.javaClass} $a".compareTo("${b?.javaClass} $b")
    }

    private fun textOf(value: Any?): String = when {
        value is kotlin.collections.Collection<*> -> value.joinToString(",", "[", "]", transform = ::textOf)
        value != null && value.javaClass.isArray ->
            textOf(List(java.lang.reflect.Array.getLength(value)) { java.lang.reflect.Array.get(value, it) })
        value is CharSequence || value is Char ->
            "\"" + "$value".replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r") + "\""
        else -> if (value == null || value is kotlin.Number || value is Boolean) "$value" else "<${value.javaClass.name}>"
    }

    /** Gives lists, BigDecimals and other words. A string keeps its quotes. */
    private fun parse(text: String): Any {
        val tokens = token.findAll(text).map { it.value }.iterator()
        fun read(word: String): Any = when {
            word == "[" -> generateSequence { tokens.next().takeIf { it != "]" }?.let(::read) }.toList()
            // A properties file has the escapes of JSON.
            '\\' in word -> java.util.Properties().apply { load("word=$word".reader()) }.getValue("word")
            else -> word.toBigDecimalOrNull() ?: word
        }
        return read(tokens.next())
    }
}
