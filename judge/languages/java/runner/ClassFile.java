package judge.runner;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Just enough of the class file format (JVMS 4) to find statics, and make them resettable. */
final class ClassFile {
  /** As long as "&lt;clinit&gt;", which it replaces in place. */
  static final String INITIALIZER = "judge$go";

  /** The size of a constant, by its tag. Text, tag 1, has a size of its own. */
  private static final int[] CONSTANT_SIZES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  /** Static fields that are not compile-time constants. */
  final List<String> statics = new ArrayList<>();

  /** The class with those fields no longer final, and its initializer an ordinary method. */
  final byte[] resettable;

  final boolean isInterface;
  private final ByteBuffer bytes;
  private final String[] texts;

  ClassFile(byte[] original) {
    resettable = original.clone();
    bytes = ByteBuffer.wrap(resettable).position(8);
    texts = new String[bytes.getChar()];
    readConstants();
    isInterface = Modifier.isInterface(bytes.getChar());
    skip(4);
    skip(2 * bytes.getChar());
    for (int count = bytes.getChar(); count > 0; count--) {
      readField();
    }
  }

  boolean mentions(String name) {
    return Arrays.asList(texts).contains(name);
  }

  private void readConstants() {
    int index = 1;
    while (index < texts.length) {
      int tag = bytes.get();
      int size = tag == 1 ? bytes.getChar() : CONSTANT_SIZES[tag];
      if (tag == 1) {
        texts[index] = new String(resettable, bytes.position(), size, StandardCharsets.UTF_8);
      }
      if ("<clinit>".equals(texts[index])) {
        bytes.duplicate().put(INITIALIZER.getBytes(StandardCharsets.UTF_8));
      }
      skip(size);
      index += tag == 5 || tag == 6 ? 2 : 1;
    }
  }

  private void readField() {
    int start = bytes.position();
    int flags = bytes.getChar();
    String name = texts[bytes.getChar()];
    skip(2);
    boolean constant = false;
    for (int count = bytes.getChar(); count > 0; count--) {
      constant |= texts[bytes.getChar()].equals("ConstantValue");
      skip(bytes.getInt());
    }
    if (Modifier.isStatic(flags) && !constant) {
      statics.add(name);
      bytes.putChar(start, (char) (flags & ~Modifier.FINAL));
    }
  }

  private void skip(int count) {
    bytes.position(bytes.position() + count);
  }
}
