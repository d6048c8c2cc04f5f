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

  static final int SYNTHETIC = 0x1000;
  static final int ENUM = 0x4000;

  private static final int TEXT = 1;
  private static final int CLASS = 7;
  private static final int FIELD = 9;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;
  private static final int HANDLE = 15;
  private static final int DYNAMIC_CALL = 18;

  /** The size of a constant, by its tag. Text has a size of its own. */
  private static final int[] CONSTANT_SIZES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  /** A field or a method, of this class or as its code names one. */
  static final class Member {
    String owner;
    String name;
    String type;
    int flags;
    int codeStart;
    int codeEnd;

    boolean isMethod() {
      return type.startsWith("(");
    }
  }

  final String name;
  final int flags;

  /** The superclass, and then the interfaces. */
  final List<String> supertypes = new ArrayList<>();

  /** Without the compile-time constants. */
  final List<Member> fields = new ArrayList<>();

  final List<Member> methods = new ArrayList<>();

  /** The class with its statics no longer final, and its initializer an ordinary method. */
  final byte[] resettable;

  /** By their index in the constant pool, which ends at the offset {@link #poolEnd}. */
  final String[] texts;

  final int poolEnd;
  private final ByteBuffer bytes;
  private final int[] places;

  ClassFile(byte[] original) {
    resettable = original.clone();
    bytes = ByteBuffer.wrap(resettable).position(8);
    texts = new String[bytes.getChar()];
    places = new int[texts.length];
    readConstants();
    poolEnd = bytes.position();
    flags = bytes.getChar();
    name = classAt(bytes.getChar());
    supertypes.add(classAt(bytes.getChar()));
    for (int count = bytes.getChar(); count > 0; count--) {
      supertypes.add(classAt(bytes.getChar()));
    }
    readMembers(fields);
    readMembers(methods);
  }

  boolean mentions(String text) {
    return Arrays.asList(texts).contains(text);
  }

  boolean hasStatics() {
    boolean found = mentions("<clinit>");
    for (Member field : fields) {
      found |= Modifier.isStatic(field.flags);
    }
    return found;
  }

  /**
   * The static fields and the methods that a method may use. Any byte is tried as an instruction,
   * so there may be more than it does use, but never fewer.
   */
  List<Member> usedBy(Member method) {
    List<Member> used = new ArrayList<>();
    for (int at = method.codeStart; at + 2 < method.codeEnd; at++) {
      int code = resettable[at] & 0xFF;
      int index = bytes.getChar(at + 1);
      int tag = tagOf(index);
      boolean reachesStatic = (code == 178 || code == 179) && tag == FIELD;
      boolean calls = code >= 182 && code <= 185 && (tag == METHOD || tag == INTERFACE_METHOD);
      if (reachesStatic || calls) {
        used.add(memberAt(index));
      }
      for (int i = 0; code == 186 && tag == DYNAMIC_CALL && i < places.length; i++) {
        if (tagOf(i) == HANDLE) {
          used.add(memberAt(bytes.getChar(places[i] + 1)));
        }
      }
    }
    return used;
  }

  private int tagOf(int index) {
    return index < places.length && places[index] > 0 ? resettable[places[index] - 1] : 0;
  }

  private String classAt(int index) {
    return tagOf(index) == CLASS ? texts[bytes.getChar(places[index])].replace('/', '.') : "";
  }

  private Member memberAt(int index) {
    Member member = new Member();
    int nameAndType = places[bytes.getChar(places[index] + 2)];
    member.owner = classAt(bytes.getChar(places[index]));
    member.name = texts[bytes.getChar(nameAndType)];
    member.type = texts[bytes.getChar(nameAndType + 2)];
    return member;
  }

  private void readConstants() {
    int index = 1;
    while (index < texts.length) {
      int tag = bytes.get();
      places[index] = bytes.position();
      int size = tag == TEXT ? bytes.getChar() : CONSTANT_SIZES[tag];
      if (tag == TEXT) {
        texts[index] = new String(resettable, bytes.position(), size, StandardCharsets.UTF_8);
      }
      if ("<clinit>".equals(texts[index])) {
        bytes.duplicate().put(INITIALIZER.getBytes(StandardCharsets.UTF_8));
      }
      skip(size);
      index += tag == 5 || tag == 6 ? 2 : 1;
    }
  }

  private void readMembers(List<Member> members) {
    for (int count = bytes.getChar(); count > 0; count--) {
      int start = bytes.position();
      Member member = new Member();
      member.owner = name;
      member.flags = bytes.getChar();
      member.name = texts[bytes.getChar()];
      member.type = texts[bytes.getChar()];
      boolean isStatic = Modifier.isStatic(member.flags);
      if (readAttributes(member) && isStatic && Modifier.isFinal(member.flags)) {
        continue;
      }
      members.add(member);
      if (isStatic && !member.isMethod()) {
        bytes.putChar(start, (char) (member.flags & ~Modifier.FINAL));
      }
    }
  }

  /** Returns whether the member has a constant value. */
  private boolean readAttributes(Member member) {
    boolean constant = false;
    for (int count = bytes.getChar(); count > 0; count--) {
      String kind = texts[bytes.getChar()];
      int size = bytes.getInt();
      constant |= kind.equals("ConstantValue");
      if (kind.equals("Code")) {
        member.codeStart = bytes.position() + 8;
        member.codeEnd = member.codeStart + bytes.getInt(bytes.position() + 4);
      }
      skip(size);
    }
    return constant;
  }

  private void skip(int count) {
    bytes.position(bytes.position() + count);
  }
}
