package judge.runner;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The compiled solution. It is one file, so that class names need not suit the file system. */
final class Classes {
  /** The class that the judge may add to a Kotlin file. */
  static final String CALLER = "JudgeCaller";

  private static final boolean TRAPS_OVERFLOW = System.getenv("JUDGE_TRAP_OVERFLOW") != null;

  final Map<String, byte[]> code;
  final String owner;
  private final String method;

  Classes(Map<String, byte[]> code, String owner, String method) {
    this.code = code;
    this.owner = owner;
    this.method = method;
  }

  static Classes load(String path) throws IOException {
    try (DataInputStream file = new DataInputStream(new FileInputStream(path))) {
      Classes classes = new Classes(new HashMap<>(), file.readUTF(), file.readUTF());
      while (file.available() > 0) {
        String name = file.readUTF();
        byte[] code = file.readNBytes(file.readInt());
        classes.code.put(name, TRAPS_OVERFLOW ? Overflows.trapping(code) : code);
      }
      return classes;
    }
  }

  void save(String path) throws IOException {
    try (DataOutputStream file = new DataOutputStream(new FileOutputStream(path))) {
      file.writeUTF(owner);
      file.writeUTF(method);
      for (Map.Entry<String, byte[]> entry : code.entrySet()) {
        file.writeUTF(entry.getKey());
        file.writeInt(entry.getValue().length);
        file.write(entry.getValue());
      }
    }
  }

  /** Each loader has statics of its own. */
  ClassLoader newLoader() {
    return new ClassLoader(ClassLoader.getSystemClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = code.get(name);
        if (bytes == null) {
          throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
      }
    };
  }

  /** Method.toString would start the machinery of lambdas, which takes longer than many cases. */
  static String spell(Method method) {
    return method.getName() + Arrays.toString(method.getParameterTypes()) + method.getReturnType();
  }

  Method solutionIn(ClassLoader loader) throws ReflectiveOperationException {
    for (Method candidate : Class.forName(owner, true, loader).getDeclaredMethods()) {
      if (spell(candidate).equals(method)) {
        candidate.setAccessible(true);
        return candidate;
      }
    }
    throw new NoSuchMethodException(method);
  }
}
