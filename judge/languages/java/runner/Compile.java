package judge.runner;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * {@code Compile SOURCE NAME WANTED TYPE...} writes the file's classes to "classes", or exits with
 * 1 and a message. Unlike javac, it takes a public class of any name in a file of any name.
 */
final class Compile {
  private Compile() {}

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    keep(compile(Files.readString(Path.of(arguments[0])), arguments[1]), arguments);
  }

  /** The second half of {@link #main}, for classes from any compiler. */
  static void keep(Map<String, byte[]> classes, String[] arguments)
      throws IOException, ClassNotFoundException {
    List<String> types = List.of(arguments).subList(3, arguments.length);
    Method solution = null;
    ClassLoader loader = new Classes(classes, "", "").newLoader();
    for (String name : classes.keySet()) {
      for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
        boolean preferred = solution == null || name.matches("(.*[.$])?Solution");
        if (preferred && fits(method, types)) {
          solution = method;
        }
      }
    }
    if (solution == null) {
      System.out.println(arguments[2]);
      System.exit(1);
    }
    new Classes(classes, solution.getDeclaringClass().getName(), solution.toString())
        .save("classes");
  }

  private static boolean fits(Method method, List<String> types) {
    Class<?>[] taken = method.getParameterTypes();
    boolean fits = method.getName().equals("solution") && taken.length == types.size();
    for (int i = 0; fits && i < taken.length; i++) {
      String name = taken[i].getSimpleName();
      fits = name.equals(types.get(i)) || name.equals(types.get(i).replace("int", "long"));
    }
    return fits && !method.isBridge();
  }

  private static Map<String, byte[]> compile(String text, String shownName) {
    JavaFileObject source =
        new SimpleJavaFileObject(URI.create("user:/Solution.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
          }

          @Override
          public String getName() {
            return shownName;
          }

          @Override
          public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
          }
        };
    Map<String, byte[]> classes = new TreeMap<>();
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavaFileManager files =
        new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return classFile(name, classes);
          }
        };
    List<String> options = List.of("-proc:none", "-Xlint:none", "-XDstringConcat=inline");
    if (!compiler.getTask(null, files, null, options, null, List.of(source)).call()) {
      System.exit(1);
    }
    return classes;
  }

  private static JavaFileObject classFile(String name, Map<String, byte[]> classes) {
    return new SimpleJavaFileObject(URI.create("user:/Any.class"), JavaFileObject.Kind.CLASS) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, toByteArray());
          }
        };
      }
    };
  }
}
