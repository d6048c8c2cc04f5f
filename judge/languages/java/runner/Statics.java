package judge.runner;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Gives each call fresh statics. A new class loader always does, but its code starts cold. Where it
 * comes to the same, they are cleared and initialized again instead.
 */
final class Statics {
  /** The solution needs a stricter isolation. The message is the code of the cause. */
  static final class CannotRestore extends Exception {
    private static final long serialVersionUID = 1;

    final String[] names;

    CannotRestore(String code, String... names) {
      super(code);
      this.names = names;
    }
  }

  /** These reach state that the JDK keeps, which only a new process resets. */
  private static final String[] JDK_STATE = {
    "setProperty", "getProperties", "setDefault", "setOut", "setIn", "java/lang/Thread"
  };

  private final Classes classes;
  private Method kept;
  private final List<Field> fields = new ArrayList<>();
  private final List<Object> firstValues = new ArrayList<>();

  /** That of the solution's own class comes last, since it may use the others. */
  private final List<Method> initializers = new ArrayList<>();

  Statics(Classes classes, String isolation) throws CannotRestore, ReflectiveOperationException {
    this.classes = classes;
    if (isolation.equals("new-process")) {
      return;
    }
    Map<String, ClassFile> files = new TreeMap<>();
    for (byte[] code : classes.code.values()) {
      ClassFile file = new ClassFile(code);
      files.put(file.name, file);
      for (String name : JDK_STATE) {
        if (file.mentions(name)) {
          throw new CannotRestore("judge:state-uses", name.replace('/', '.'));
        }
      }
    }
    if (isolation.equals("restore")) {
      keep(toReset(files));
    }
  }

  Method freshSolution() throws CannotRestore, ReflectiveOperationException {
    if (kept == null) {
      return classes.solutionIn(classes.newLoader());
    }
    for (int i = 0; i < fields.size(); i++) {
      fields.get(i).set(null, firstValues.get(i));
    }
    for (Method initializer : initializers) {
      try {
        initializer.invoke(null);
      } catch (InvocationTargetException failure) {
        if (initializer.getDeclaringClass() == kept.getDeclaringClass()) {
          throw failure;
        }
        // A fresh process might never have used that class.
        throw new CannotRestore("judge:state-statics-broken");
      }
    }
    return kept;
  }

  private List<ClassFile> toReset(Map<String, ClassFile> files) throws CannotRestore {
    List<ClassFile> chosen = new ArrayList<>();
    for (ClassFile file : files.values()) {
      boolean isOwner = file.name.equals(classes.owner);
      String reached = isOwner ? null : new Initializers(files).firstReachedBy(file);
      if (reached != null) {
        throw new CannotRestore("judge:state-statics-depend", file.name, reached);
      }
      if (!file.hasStatics() || !isOwner && Initializers.isChangeless(file)) {
        continue;
      }
      // An interface's statics must be final, and the JDK remembers an enum's.
      if ((file.flags & (Modifier.INTERFACE | ClassFile.ENUM)) != 0) {
        throw new CannotRestore("judge:state-statics-fixed", file.name);
      }
      chosen.add(isOwner ? chosen.size() : 0, file);
    }
    return chosen;
  }

  private void keep(List<ClassFile> files) throws ReflectiveOperationException {
    for (ClassFile file : files) {
      classes.code.put(file.name, file.resettable);
    }
    ClassLoader loader = classes.newLoader();
    kept = classes.solutionIn(loader);
    for (ClassFile file : files) {
      Class<?> loaded = Class.forName(file.name, true, loader);
      for (ClassFile.Member member : file.fields) {
        if (Modifier.isStatic(member.flags)) {
          Field field = loaded.getDeclaredField(member.name);
          field.setAccessible(true);
          fields.add(field);
          firstValues.add(field.get(null));
        }
      }
      if (file.mentions("<clinit>")) {
        Method initializer = loaded.getDeclaredMethod(ClassFile.INITIALIZER);
        initializer.setAccessible(true);
        initializers.add(initializer);
      }
    }
  }
}
