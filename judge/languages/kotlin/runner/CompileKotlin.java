package judge.runner;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** As {@link Compile}, with Kotlin's compiler, which must be on the class path. */
final class CompileKotlin {
  private static final String JAR = "classes.jar";

  /** On the file's first line, so that line numbers stay. */
  private static final String ALLOW_DEPRECATED = "@file:Suppress(\"DEPRECATION_ERROR\") ";

  private CompileKotlin() {}

  public static void main(String[] unused) throws IOException, ReflectiveOperationException {
    Requests requests = new Requests();
    while (true) {
      answer(requests.next(), requests);
    }
  }

  private static void answer(String[] arguments, Requests requests)
      throws IOException, ReflectiveOperationException {
    Path source = Path.of(arguments[0]);
    String errors = errorsIn(source);
    // The site has accepted functions such as toLowerCase(), which newer compilers refuse.
    String warnings = deprecationsIn(errors);
    if (!warnings.isEmpty()) {
      Files.writeString(source, ALLOW_DEPRECATED + Files.readString(source));
      errors = errorsIn(source);
    }
    if (errors.isEmpty() && !Compile.keep(takeClasses(), arguments)) {
      // Only Kotlin can call a solution that has default arguments, or that is a lambda.
      Files.writeString(source, Files.readString(source) + caller(Compile.typesIn(arguments)));
      if (!errorsIn(source).isEmpty() || !Compile.keep(takeClasses(), arguments)) {
        errors = arguments[2] + "\n";
      }
    }
    requests.reply(errors.isEmpty(), errors.isEmpty() ? warnings : errors);
  }

  /** Compiles the file into the jar. Empty if that succeeds. */
  private static String errorsIn(Path source) throws ReflectiveOperationException {
    String[] options = {
      source.toString(), "-d", JAR, "-nowarn", "-no-stdlib", "-no-reflect",
      "-Xstring-concat=inline", "-Xdisable-default-scripting-plugin",
      "-cp", System.getProperty("judge.library")
    };
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    Class<?> compiler = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
    Object outcome =
        compiler
            .getMethod("exec", PrintStream.class, String[].class)
            .invoke(
                compiler.getConstructor().newInstance(),
                new PrintStream(said, true, StandardCharsets.UTF_8),
                options);
    String errors = said.toString(StandardCharsets.UTF_8) + "\n";
    if (!outcome.toString().matches("OK|COMPILATION_ERROR")) {
      // The judge blames a file that the compiler names, but a lack of memory is not its fault.
      Requests.giveUp(errors.contains("OutOfMemoryError") ? "OutOfMemoryError" : errors);
    }
    return outcome.toString().equals("OK") ? "" : errors;
  }

  private static String deprecationsIn(String errors) {
    StringBuilder warnings = new StringBuilder();
    for (String line : errors.split("\n")) {
      if (line.matches(".*: error: .* is deprecated.*")) {
        warnings.append(line.replaceFirst(": error: ", ": warning: ")).append('\n');
      }
    }
    return warnings.toString();
  }

  private static String caller(List<String> types) {
    StringJoiner parameters = new StringJoiner(", ");
    StringJoiner names = new StringJoiner(", ");
    for (int i = 0; i < types.size(); i++) {
      parameters.add("a" + i + ": " + inKotlin(types.get(i)));
      names.add("a" + i);
    }
    return String.format(
        "%nclass %s { fun solution(%s) = Solution().solution(%s) }%n",
        Classes.CALLER, parameters, names);
  }

  private static String inKotlin(String javaType) {
    if (!javaType.endsWith("[]")) {
      return Character.toUpperCase(javaType.charAt(0)) + javaType.substring(1);
    }
    String item = javaType.substring(0, javaType.length() - 2);
    return item.matches("[a-z]+") ? inKotlin(item) + "Array" : "Array<" + inKotlin(item) + ">";
  }

  private static Map<String, byte[]> takeClasses() throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    try (ZipFile jar = new ZipFile(JAR)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class")) {
          String name = entry.getName().replaceFirst("\\.class$", "").replace('/', '.');
          classes.put(name, jar.getInputStream(entry).readAllBytes());
        }
      }
    }
    Files.delete(Path.of(JAR));
    return classes;
  }
}
