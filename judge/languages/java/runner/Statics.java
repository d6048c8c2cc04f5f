package judge.runner;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Map;

/**
 * Gives each call fresh statics. A new class loader always does, but its code starts cold. Where
 * only the solution's own class has statics, they are cleared and initialized again instead.
 */
final class Statics {
  /** The solution needs a stricter isolation. */
  static final class CannotRestore extends Exception {
    private static final long serialVersionUID = 1;
  }

  /** These reach state that the JDK keeps, which only a new process resets. */
  private static final String[] JDK_STATE = {
    "setProperty", "getProperties", "setDefault", "setOut", "setIn", "java/lang/Thread"
  };

  private final Classes classes;
  private Method kept;
  private Method initializer;
  private Field[] fields = {};
  private Object[] zeros;

  Statics(Classes classes, String isolation) throws CannotRestore, ReflectiveOperationException {
    this.classes = classes;
    if (isolation.equals("new-process")) {
      return;
    }
    boolean restores = isolation.equals("restore");
    for (Map.Entry<String, byte[]> entry : classes.code.entrySet()) {
      ClassFile file = new ClassFile(entry.getValue());
      for (String name : JDK_STATE) {
        if (file.mentions(name)) {
          throw new CannotRestore();
        }
      }
      boolean canReset = entry.getKey().equals(classes.owner) && !file.isInterface;
      if (restores && !canReset && (file.mentions("<clinit>") || !file.statics.isEmpty())) {
        throw new CannotRestore();
      }
    }
    if (restores) {
      keep(new ClassFile(classes.code.get(classes.owner)));
    }
  }

  Method freshSolution() throws ReflectiveOperationException {
    if (kept == null) {
      return classes.solutionIn(classes.newLoader());
    }
    for (int i = 0; i < fields.length; i++) {
      fields[i].set(null, zeros[i]);
    }
    if (initializer != null) {
      initializer.invoke(null);
    }
    return kept;
  }

  private void keep(ClassFile file) throws ReflectiveOperationException {
    classes.code.put(classes.owner, file.resettable);
    kept = classes.solutionIn(classes.newLoader());
    Class<?> owner = kept.getDeclaringClass();
    fields = new Field[file.statics.size()];
    zeros = new Object[fields.length];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = owner.getDeclaredField(file.statics.get(i));
      fields[i].setAccessible(true);
      zeros[i] = Array.get(Array.newInstance(fields[i].getType(), 1), 0);
    }
    if (file.mentions("<clinit>")) {
      initializer = owner.getDeclaredMethod(ClassFile.INITIALIZER);
      initializer.setAccessible(true);
    }
  }
}
