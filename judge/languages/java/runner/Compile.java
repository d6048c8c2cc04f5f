package judge.runner;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
 * For each request {@code SOURCE NAME WANTED TYPE...}, writes the file's classes to "classes", or
 * fails with a message. Unlike javac, it takes a public class of any name in a file of any name.
 */
final class Compile {
  /** What else a parameter may be: Java widens or boxes the argument that the site passes. */
  private static final Map<String, List<String>> CONVERSIONS =
      Map.of(
          "int", List.of("float", "double", "Integer"),
          "long", List.of("float", "double", "Long"),
          "double", List.of("Double"),
          "boolean", List.of("Boolean"));

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();

  /** It only finds the JDK's classes. A file's own stay in memory, and go with its request. */
  private final JavaFileManager library = compiler.getStandardFileManager(null, null, null);

  private Compile() {}

  public static void main(String[] unused) throws IOException, ClassNotFoundException {
    Requests requests = new Requests();
    Compile javac = new Compile();
    while (true) {
      String[] arguments = requests.next();
      StringWriter said = new StringWriter();
      Map<String, byte[]> classes = new TreeMap<>();
      if (javac.compile(Files.readString(Path.of(arguments[0])), arguments[1], classes, said)) {
        boolean fits = keep(classes, arguments);
        requests.reply(fits, fits ? said.toString() : said + arguments[2] + "\n");
      } else if (said.toString().contains(arguments[1] + ":")) {
        requests.reply(false, said.toString());
      } else {
        Requests.giveUp(said.toString());
      }
    }
  }

  /** Saves the classes, from any compiler. False if they have no fitting solution. */
  static boolean keep(Map<String, byte[]> classes, String[] arguments)
      throws IOException, ClassNotFoundException {
    Method solution = null;
    int best = Integer.MAX_VALUE;
    ClassLoader loader = new Classes(classes, "", "").newLoader();
    for (String name : classes.keySet()) {
      for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
        int distance = distance(method, typesIn(arguments));
        if (distance < best) {
          best = distance;
          solution = method;
        }
      }
    }
    if (solution != null) {
      new Classes(classes, solution.getDeclaringClass().getName(), Classes.spell(solution))
          .save("classes");
    }
    return solution != null;
  }

  static List<String> typesIn(String[] arguments) {
    return List.of(arguments).subList(3, arguments.length);
  }

  /** How far a method is from the one that the site would call; MAX_VALUE if it does not fit. */
  private static int distance(Method method, List<String> types) {
    Class<?>[] taken = method.getParameterTypes();
    if (!method.getName().equals("solution") || taken.length != types.size() || method.isBridge()) {
      return Integer.MAX_VALUE;
    }
    int distance = method.getDeclaringClass().getName().matches("(.*[.$])?Solution") ? 0 : 2000;
    distance += Modifier.isPrivate(method.getModifiers()) ? 1000 : 0;
    for (int i = 0; i < taken.length; i++) {
      String type = types.get(i);
      List<String> choices = new ArrayList<>(List.of(type, type.replace("int", "long")));
      choices.addAll(CONVERSIONS.getOrDefault(type, List.of()));
      int choice = choices.indexOf(taken[i].getSimpleName());
      if (choice < 0) {
        return Integer.MAX_VALUE;
      }
      distance += choice;
    }
    return distance;
  }

  private boolean compile(String text, String shownName, Map<String, byte[]> classes, Writer said) {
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
    JavaFileManager files =
        new ForwardingJavaFileManager<>(library) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return classFile(name, classes);
          }
        };
    List<String> options = List.of("-proc:none", "-Xlint:none", "-XDstringConcat=inline");
    return compiler.getTask(said, files, null, options, null, List.of(source)).call();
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
