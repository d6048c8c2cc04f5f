/**
 * Runs the solution above on the cases below: on all, or on the one that its argument names. Each
 * gets the classes loaded anew, since the site gives each test a new process. Library names are
 * written in full, since yours may be the same.
 */
final class JudgeExport {
  /** A line for each case: its name, the arguments, the answer, and any bounds for doubles. */
  private static final String[] CASES = {
    "@CASES@",
  };

  private static final String ORDER = "@ORDER@";
  private static final String CAVEAT = "@CAVEAT@";
  private static final java.lang.Class<?>[] CLASSES = {/* @CLASSES@ */};
  private static final String TYPES = "@TYPES@";
  private static final java.io.PrintStream OUT = System.out;
  private static final String ESCAPED = "\"\\\n\r\t";
  private static final String ESCAPE_LETTERS = "\"\\nrt";
  private static volatile String running;

  private final String text;
  private int at;

  private JudgeExport(String text) {
    this.text = text;
  }

  static void run(String[] arguments) throws InterruptedException {
    Runtime.getRuntime().addShutdownHook(new java.lang.Thread(JudgeExport::onExit));
    int total = 0;
    int passed = 0;
    for (String line : String.join("", CASES).split("\n")) {
      String[] fields = line.split("\t", -1);
      if (arguments.length == 0 || arguments[0].equals(fields[0])) {
        total++;
        passed += passesOnLargeStack(fields) ? 1 : 0;
      }
    }
    if (total == 0) {
      OUT.println("No case here is named " + arguments[0] + ".");
      System.exit(2);
    }
    if (total > 1) {
      OUT.println(passed + " of " + total + " passed.");
    }
    if (passed < total && total > 1) {
      OUT.println("To debug one case, give its name as the argument.");
    }
    if (passed < total && !CAVEAT.isEmpty()) {
      OUT.println(CAVEAT);
    }
    System.exit(passed < total ? 1 : 0);
  }

  private static void onExit() {
    if (running != null) {
      OUT.println(running + ": FAILED, it exited before returning");
      Runtime.getRuntime().halt(1);
    }
  }

  private static boolean passesOnLargeStack(String[] fields) throws InterruptedException {
    boolean[] passed = {false};
    Runnable call =
        () -> {
          try {
            passed[0] = passes(fields);
          } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
            (error.getCause() == null ? error : error.getCause()).printStackTrace();
            OUT.println(fields[0] + ": FAILED, it crashed");
          }
        };
    java.lang.Thread thread = new java.lang.Thread(null, call, "solution", 256L << 20);
    running = fields[0];
    thread.start();
    thread.join();
    running = null;
    return passed[0];
  }

  private static boolean passes(String[] fields) throws ReflectiveOperationException {
    Object yours = plain(call((Object[]) parse(fields[1])));
    boolean isKnown = !fields[2].isEmpty();
    boolean passed =
        !isKnown
            || isRight(
                parse(fields[fields.length > 3 ? 3 : 2]), yours, parse(fields[fields.length - 1]));
    OUT.println(fields[0] + ": " + (!passed ? "WRONG" : isKnown ? "right" : "no answer is known"));
    if (!passed) {
      show("input", fields[1]);
      show("expected", fields[2]);
    }
    if (!passed || !isKnown) {
      show("yours", textOf(yours));
    }
    return passed;
  }

  private static void show(String label, String text) {
    OUT.printf("    %-8s  %.300s%s%n", label, text, text.length() > 300 ? "..." : "");
  }

  private static Object call(Object[] input) throws ReflectiveOperationException {
    java.lang.reflect.Method found = find(CLASSES, null);
    if (found == null) {
      throw new NoSuchMethodException("no method named solution fits this problem");
    }
    java.lang.Class<?> owner = freshLoader().loadClass(found.getDeclaringClass().getName());
    java.lang.reflect.Method solution =
        owner.getDeclaredMethod("solution", found.getParameterTypes());
    solution.setAccessible(true);
    Object instance = null;
    if (!java.lang.reflect.Modifier.isStatic(solution.getModifiers())) {
      java.lang.reflect.Constructor<?> constructor = owner.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    for (int i = 0; i < input.length; i++) {
      input[i] = typed(input[i], solution.getParameterTypes()[i]);
    }
    return solution.invoke(instance, input);
  }

  private static java.lang.reflect.Method find(
      java.lang.Class<?>[] owners, java.lang.reflect.Method earlier) {
    java.lang.reflect.Method found = earlier;
    for (java.lang.Class<?> owner : owners) {
      for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
        StringBuilder types = new StringBuilder();
        for (java.lang.Class<?> type : method.getParameterTypes()) {
          types.append(type.getSimpleName()).append(' ');
        }
        boolean preferred = found == null || owner.getSimpleName().equals("Solution");
        boolean fits = types.toString().matches(TYPES) && !method.isBridge();
        if (preferred && fits && method.getName().equals("solution")) {
          found = method;
        }
      }
      found = find(owner.getDeclaredClasses(), found);
    }
    return found;
  }

  private static ClassLoader freshLoader() {
    return new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
      @Override
      protected java.lang.Class<?> findClass(String name) throws ClassNotFoundException {
        String path = "/" + name.replace('.', '/') + ".class";
        try (java.io.InputStream file = JudgeExport.class.getResourceAsStream(path)) {
          if (file == null) {
            throw new ClassNotFoundException(name);
          }
          java.io.ByteArrayOutputStream code = new java.io.ByteArrayOutputStream();
          for (int next = file.read(); next >= 0; next = file.read()) {
            code.write(next);
          }
          return defineClass(name, code.toByteArray(), 0, code.size());
        } catch (java.io.IOException error) {
          throw new ClassNotFoundException(name, error);
        }
      }
    };
  }

  private static Object typed(Object value, java.lang.Class<?> type) {
    if (!type.isArray()) {
      return type == int.class ? (Object) ((Long) value).intValue() : value;
    }
    Object[] items = (Object[]) value;
    Object array = java.lang.reflect.Array.newInstance(type.getComponentType(), items.length);
    for (int i = 0; i < items.length; i++) {
      java.lang.reflect.Array.set(array, i, typed(items[i], type.getComponentType()));
    }
    return array;
  }

  /** With the kinds that `parse` gives. */
  private static Object plain(Object value) {
    Object list = value instanceof java.util.List ? ((java.util.List<?>) value).toArray() : value;
    if (list != null && list.getClass().isArray()) {
      Object[] items = new Object[java.lang.reflect.Array.getLength(list)];
      java.util.Arrays.setAll(items, i -> plain(java.lang.reflect.Array.get(list, i)));
      return items;
    }
    if (value instanceof java.lang.Number) {
      return number(value.toString());
    }
    return value instanceof java.lang.Character ? value.toString() : value;
  }

  private static Object number(String digits) {
    try {
      return Long.valueOf(digits);
    } catch (NumberFormatException notAnInteger) {
      return Double.valueOf(digits);
    }
  }

  private static boolean isRight(Object low, Object yours, Object high) {
    return isBetween(low, yours, high)
        || ORDER.equals("any") && isBetween(sorted(low), sorted(yours), sorted(high));
  }

  private static boolean isBetween(Object low, Object yours, Object high) {
    if (low instanceof Object[] && yours instanceof Object[]) {
      Object[] items = (Object[]) yours;
      boolean fits = items.length == ((Object[]) low).length;
      for (int i = 0; fits && i < items.length; i++) {
        fits = isBetween(((Object[]) low)[i], items[i], ((Object[]) high)[i]);
      }
      return fits;
    }
    if (low instanceof Double && yours instanceof java.lang.Number) {
      double real = ((java.lang.Number) yours).doubleValue();
      return (Double) low <= real && real <= (Double) high;
    }
    if (low instanceof Long && yours instanceof Double) {
      double real = (Double) yours;
      return java.lang.Math.abs(real) < 0x1p53 && real == (Long) low;
    }
    return low.equals(yours);
  }

  private static Object sorted(Object value) {
    if (value instanceof Object[]) {
      java.util.Arrays.sort((Object[]) value, JudgeExport::compare);
    }
    return value;
  }

  private static int compare(Object left, Object right) {
    if (left instanceof Object[] && right instanceof Object[]) {
      Object[] a = (Object[]) left;
      Object[] b = (Object[]) right;
      int order = a.length - b.length;
      for (int i = 0; order == 0 && i < a.length; i++) {
        order = compare(a[i], b[i]);
      }
      return order;
    }
    if (left instanceof Long && right instanceof Long) {
      return ((Long) left).compareTo((Long) right);
    }
    if (left instanceof java.lang.Number && right instanceof java.lang.Number) {
      double a = ((java.lang.Number) left).doubleValue();
      return Double.compare(a + 0.0, ((java.lang.Number) right).doubleValue() + 0.0);
    }
    return textOf(left).compareTo(textOf(right));
  }

  private static String textOf(Object value) {
    if (value instanceof Object[]) {
      java.util.StringJoiner items = new java.util.StringJoiner(",", "[", "]");
      for (Object item : (Object[]) value) {
        items.add(textOf(item));
      }
      return items.toString();
    }
    if (!(value instanceof String)) {
      return String.valueOf(value);
    }
    String string = ((String) value).replace("\\", "\\\\").replace("\"", "\\\"");
    return '"' + string.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + '"';
  }

  private static Object parse(String text) {
    return new JudgeExport(text + ",").read();
  }

  private Object read() {
    char first = text.charAt(at++);
    if (first == '"') {
      return readString();
    }
    if (first == '[') {
      java.util.List<Object> items = new java.util.ArrayList<>();
      while (text.charAt(at) != ']') {
        at += text.charAt(at) == ',' ? 1 : 0;
        items.add(read());
      }
      at++;
      return items.toArray();
    }
    int start = at - 1;
    while (text.charAt(at) != ',' && text.charAt(at) != ']') {
      at++;
    }
    return first == 't' || first == 'f' ? first == 't' : number(text.substring(start, at));
  }

  private String readString() {
    StringBuilder string = new StringBuilder();
    for (; text.charAt(at) != '"'; at++) {
      if (text.charAt(at) != '\\') {
        string.append(text.charAt(at));
      } else if (text.charAt(++at) == 'u') {
        string.append((char) Integer.parseInt(text.substring(at + 1, at + 5), 16));
        at += 4;
      } else {
        string.append(ESCAPED.charAt(ESCAPE_LETTERS.indexOf(text.charAt(at))));
      }
    }
    at++;
    return string.toString();
  }
}
