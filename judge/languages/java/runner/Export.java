// @ABOUT@
// @RELOADS@
// Library names are written in full, since the user's may be the same.
final class JudgeExport extends ClassLoader {
  // @FIELDS@
  private static final String[] CASES = {
    "@CASES@",
  };

  private static final boolean IS_ANY_ORDER = "@ORDER@".equals("any");
  private static final java.lang.Class<?>[] CLASSES = {/* @CLASSES@ */};
  private static final java.util.regex.Pattern TOKEN =
      java.util.regex.Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[^,\\[\\]]+|[\\[\\]]");
  private static final java.io.PrintStream OUT = System.out;

  private JudgeExport() {
    super(getPlatformClassLoader());
  }

  @Override
  protected java.lang.Class<?> findClass(String name) throws ClassNotFoundException {
    String path = "/" + name.replace('.', '/') + ".class";
    try (java.io.InputStream file = JudgeExport.class.getResourceAsStream(path)) {
      byte[] code = file.readAllBytes();
      return defineClass(name, code, 0, code.length);
    } catch (java.io.IOException | NullPointerException missing) {
      throw new ClassNotFoundException(name, missing);
    }
  }

  static void run(String[] arguments) {
    int total = 0;
    int passed = 0;
    for (String line : String.join("", CASES).split("\n")) {
      if (arguments.length == 0 || line.startsWith(arguments[0] + "\t")) {
        total++;
        passed += passesOrReportsCrash(line.split("\t", 4)) ? 1 : 0;
      }
    }
    if (total == 0) {
      OUT.println(String.format("@NO_SUCH_CASE|%s@", arguments[0]));
    } else if (total > 1) {
      OUT.println(String.format("@TALLY|%s|%s@", passed, total));
    }
    System.exit(total == 0 ? 2 : passed < total ? 1 : 0);
  }

  private static boolean passesOrReportsCrash(String[] fields) {
    java.lang.Thread onExit = new java.lang.Thread(() -> {
      OUT.println(fields[0] + ": @EXITED@");
      Runtime.getRuntime().halt(1);
    });
    Runtime.getRuntime().addShutdownHook(onExit);
    try {
      return passes(fields);
    } catch (Throwable error) {
      (error.getCause() == null ? error : error.getCause()).printStackTrace();
      OUT.println(fields[0] + ": @CRASHED@");
      return false;
    } finally {
      Runtime.getRuntime().removeShutdownHook(onExit);
    }
  }

  private static boolean passes(String[] fields) throws Exception {
    String text = textOf(call((Object[]) parse(fields[1])));
    Object[] bounds = (Object[]) parse(fields[2]);
    boolean isRight =
        bounds.length > 0 && isRight(bounds[0], parse(text), bounds[bounds.length - 1]);
    String shown = text.length() > 300 ? text.substring(0, 300) + "..." : text;
    OUT.println(isRight ? fields[0] + "@RIGHT|@" : fields[3].replace('\t', '\n') + shown);
    return isRight || bounds.length == 0;
  }

  private static java.util.List<java.lang.reflect.Method> methodsOf(java.lang.Class<?>[] owners) {
    java.util.List<java.lang.reflect.Method> methods = new java.util.ArrayList<>();
    for (java.lang.Class<?> owner : owners) {
      methods.addAll(java.util.List.of(owner.getDeclaredMethods()));
      methods.addAll(methodsOf(owner.getDeclaredClasses()));
    }
    methods.removeIf(method -> !method.getName().equals("solution") || method.isBridge());
    methods.sort(java.util.Comparator.comparing(JudgeExport::rank));
    return methods;
  }

  /** The class Solution comes first, then what is not private, then what needs no conversion. */
  private static int rank(java.lang.reflect.Method method) {
    return (method.getDeclaringClass().getSimpleName().equals("Solution") ? 0 : 4)
        + (java.lang.reflect.Modifier.isPrivate(method.getModifiers()) ? 2 : 0)
        + (method.toString().matches(".*\\(.*(double|float|Integer|Long).*") ? 1 : 0);
  }

  /** The first `solution` whose parameters take the input. */
  private static Object call(Object[] input) throws ReflectiveOperationException {
    for (java.lang.reflect.Method found : methodsOf(CLASSES)) {
      java.lang.Class<?>[] types = found.getParameterTypes();
      Object[] arguments = new Object[java.lang.Math.max(input.length, types.length)];
      try {
        java.util.Arrays.setAll(arguments, i -> typed(input[i], types[i]));
      } catch (RuntimeException unfit) {
        continue;
      }
      java.lang.Class<?> owner = new JudgeExport().loadClass(found.getDeclaringClass().getName());
      java.lang.reflect.Method solution = owner.getDeclaredMethod("solution", types);
      solution.setAccessible(true);
      if (java.lang.reflect.Modifier.isStatic(solution.getModifiers())) {
        return solution.invoke(null, arguments);
      }
      java.lang.reflect.Constructor<?> constructor = owner.getDeclaredConstructor();
      constructor.setAccessible(true);
      return solution.invoke(constructor.newInstance(), arguments);
    }
    throw new NoSuchMethodException("@NO_METHOD@");
  }

  private static Object typed(Object value, java.lang.Class<?> type) {
    switch (type.getSimpleName().toLowerCase(java.util.Locale.ROOT)) {
      case "int": case "integer": return ((java.math.BigDecimal) value).intValueExact();
      case "long": return ((java.math.BigDecimal) value).longValueExact();
      case "float": return ((java.math.BigDecimal) value).floatValue();
      case "double": return ((java.math.BigDecimal) value).doubleValue();
      case "boolean": return ((String) value).equals("true");
      case "string": return ((String) value).substring(1, ((String) value).length() - 1);
      default:
        Object[] items = (Object[]) value;
        Object array = java.lang.reflect.Array.newInstance(type.getComponentType(), items.length);
        for (int i = 0; i < items.length; i++) {
          java.lang.reflect.Array.set(array, i, typed(items[i], type.getComponentType()));
        }
        return array;
    }
  }

  private static boolean isRight(Object low, Object yours, Object high) {
    return isBetween(low, yours, high)
        || IS_ANY_ORDER && isBetween(sorted(low), sorted(yours), sorted(high));
  }

  private static boolean isBetween(Object low, Object yours, Object high) {
    if (!(low instanceof Object[] && yours instanceof Object[])) {
      return compare(low, yours) <= 0 && compare(yours, high) <= 0;
    }
    Object[] items = (Object[]) yours;
    return items.length == ((Object[]) low).length
        && java.util.stream.IntStream.range(0, items.length)
            .allMatch(i -> isBetween(((Object[]) low)[i], items[i], ((Object[]) high)[i]));
  }

  private static Object sorted(Object value) {
    if (value instanceof Object[]) {
      java.util.Arrays.sort((Object[]) value, JudgeExport::compare);
    }
    return value;
  }

  private static int compare(Object a, Object b) {
    if (a instanceof Object[] && b instanceof Object[]) {
      return java.util.Arrays.compare((Object[]) a, (Object[]) b, JudgeExport::compare);
    }
    if (a instanceof java.math.BigDecimal && b instanceof java.math.BigDecimal) {
      return ((java.math.BigDecimal) a).compareTo((java.math.BigDecimal) b);
    }
    return (a.getClass() + " " + a).compareTo(b.getClass() + " " + b);
  }

  private static String textOf(Object value) {
    boolean isCollection = value instanceof java.util.Collection;
    Object list = isCollection ? ((java.util.Collection<?>) value).toArray() : value;
    if (list != null && list.getClass().isArray()) {
      String[] items = new String[java.lang.reflect.Array.getLength(list)];
      java.util.Arrays.setAll(items, i -> textOf(java.lang.reflect.Array.get(list, i)));
      return "[" + String.join(",", items) + "]";
    }
    if (value instanceof CharSequence || value instanceof java.lang.Character) {
      String string = value.toString().replace("\\", "\\\\").replace("\"", "\\\"");
      return '"' + string.replace("\n", "\\n").replace("\r", "\\r") + '"';
    }
    boolean isPlain = value == null || value instanceof java.lang.Number;
    return isPlain || value instanceof Boolean ? "" + value : "<" + value.getClass() + ">";
  }

  /** Gives arrays, BigDecimals and other words. A string keeps its quotes. */
  private static Object parse(String text) throws java.io.IOException {
    java.util.regex.Matcher tokens = TOKEN.matcher(text);
    tokens.find();
    return read(tokens);
  }

  private static Object read(java.util.regex.Matcher tokens) throws java.io.IOException {
    String word = tokens.group();
    if (word.equals("[")) {
      java.util.List<Object> items = new java.util.ArrayList<>();
      while (tokens.find() && !tokens.group().equals("]")) {
        items.add(read(tokens));
      }
      return items.toArray();
    }
    if (word.contains("\\")) {
      // A properties file has the escapes of JSON.
      java.util.Properties file = new java.util.Properties();
      file.load(new java.io.StringReader("word=" + word));
      return file.get("word");
    }
    boolean isNumber = java.lang.Character.isDigit(word.charAt(word.length() - 1));
    return isNumber ? new java.math.BigDecimal(word) : word;
  }
}
