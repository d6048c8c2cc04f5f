package judge.runner;

import java.lang.reflect.Field;

/** Makes the orders that Java leaves to luck depend on a seed, so that they can be repeated. */
final class Orders {
  private Orders() {}

  static void choose(int seed, Classes classes) {
    // Identity hashes come from one fixed sequence.
    for (int i = 0; i < seed; i++) {
      System.identityHashCode(new Object());
    }
    // Reaching the salt takes as long as starting Java does.
    if (!mayUseSalt(classes)) {
      return;
    }
    // Set.of and Map.of start at the salt's place in their table, and go up or down. Seed 1 gives
    // the exact reverse of seed 0.
    set("SALT32L", "putLong", long.class, (seed / 2 * 0x9E3779B9L - seed % 2) & 0xFFFFFFFFL);
    set("REVERSE", "putBoolean", boolean.class, seed % 2 == 1);
  }

  private static boolean mayUseSalt(Classes classes) {
    boolean found = false;
    for (byte[] code : classes.code.values()) {
      ClassFile file = new ClassFile(code);
      found |= file.mentions("toUnmodifiableSet") || file.mentions("toUnmodifiableMap");
      found |=
          (file.mentions("java/util/Set") || file.mentions("java/util/Map"))
              && (file.mentions("of") || file.mentions("ofEntries") || file.mentions("copyOf"));
    }
    return found;
  }

  private static void set(String name, String setter, Class<?> type, Object value) {
    try {
      Field field = Class.forName("java.util.ImmutableCollections").getDeclaredField(name);
      Class<?> api = Class.forName("sun.misc.Unsafe");
      Field instance = api.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      Object unsafe = instance.get(null);
      Object offset = api.getMethod("staticFieldOffset", Field.class).invoke(unsafe, field);
      api.getMethod(setter, Object.class, long.class, type)
          .invoke(unsafe, field.getDeclaringClass(), offset, value);
    } catch (ReflectiveOperationException otherJdk) {
      // Each process then has a random order, which still varies it.
    }
  }
}
