package judge.runner;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** As {@link Compile}, with Kotlin's compiler, which must be on the class path. */
final class CompileKotlin {
  private static final String JAR = "classes.jar";

  private CompileKotlin() {}

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    String[] options = {
      arguments[0], "-d", JAR, "-nowarn", "-no-stdlib", "-no-reflect", "-Xstring-concat=inline",
      "-Xdisable-default-scripting-plugin", "-cp", System.getProperty("judge.library")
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
    if (!outcome.toString().equals("OK")) {
      said.writeTo(System.out);
      System.out.flush();
      System.exit(1);
    }
    Compile.keep(takeClasses(), arguments);
    // The compiler leaves threads behind.
    System.exit(0);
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
