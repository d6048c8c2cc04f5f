package judge.runner;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A fresh process initializes a class when it is first used, and a restore does so before the call.
 * That comes to the same if the initializer reaches no statics but those of its own class.
 */
final class Initializers {
  private static final Set<String> OF_OBJECT = Set.of("toString", "hashCode", "equals");

  private final Map<String, ClassFile> files;

  Initializers(Map<String, ClassFile> files) {
    this.files = files;
  }

  /** Another class whose statics the initializer may reach; null if there is none. */
  String firstReachedBy(ClassFile start) {
    List<ClassFile.Member> open = new ArrayList<>();
    Set<ClassFile.Member> seen = new HashSet<>();
    for (ClassFile.Member method : start.methods) {
      if (method.name.equals("<clinit>")) {
        open.add(method);
      }
    }
    while (!open.isEmpty()) {
      ClassFile.Member method = open.remove(open.size() - 1);
      if (!seen.add(method)) {
        continue;
      }
      for (ClassFile.Member used : files.get(method.owner).usedBy(method)) {
        if (used.isMethod()) {
          addCallees(used, open);
        } else if (isForeignState(used, start)) {
          return used.owner;
        }
      }
    }
    return null;
  }

  /** Whether its statics can never differ between calls, so that they may stay. */
  static boolean isChangeless(ClassFile file) {
    boolean isEnum = (file.flags & ClassFile.ENUM) != 0;
    boolean changeless = isEnum || (file.flags & ClassFile.SYNTHETIC) != 0;
    for (ClassFile.Member field : file.fields) {
      boolean isCompilers = (field.flags & (ClassFile.SYNTHETIC | ClassFile.ENUM)) != 0;
      boolean isPlain = field.type.length() == 1 || field.type.equals("Ljava/lang/String;");
      changeless &= Modifier.isFinal(field.flags) && (!isEnum || isCompilers || isPlain);
    }
    return changeless;
  }

  private boolean isForeignState(ClassFile.Member field, ClassFile start) {
    ClassFile owner = files.get(field.owner);
    if (owner == null) {
      return false;
    }
    for (ClassFile.Member own : owner.fields) {
      if (own.name.equals(field.name)) {
        return owner != start && !isChangeless(owner);
      }
    }
    // It is inherited.
    return true;
  }

  /** Any method of that name and type, and those that the library may call on a new object. */
  private void addCallees(ClassFile.Member called, List<ClassFile.Member> open) {
    boolean constructs = called.name.equals("<init>");
    for (ClassFile file : files.values()) {
      boolean isMade = constructs && file.name.equals(called.owner);
      boolean hasCallbacks =
          file.supertypes.size() > 1 || !file.supertypes.get(0).equals("java.lang.Object");
      for (ClassFile.Member method : file.methods) {
        boolean isSame = method.name.equals(called.name) && method.type.equals(called.type);
        boolean isCallback =
            !Modifier.isStatic(method.flags) && (hasCallbacks || OF_OBJECT.contains(method.name));
        if (isSame && (isMade || !constructs) || isMade && isCallback) {
          open.add(method);
        }
      }
    }
  }
}
