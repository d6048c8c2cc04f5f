package judge.runner;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntBinaryOperator;

/**
 * Rewrites a class so that its arithmetic throws where it would overflow. Its stack maps are left
 * stale, so the virtual machine must not verify it.
 */
final class Overflows {
  /** By opcode (JVMS 6.5), the method of Math that replaces an instruction, and its type. */
  private static final Map<Integer, String> EXACT =
      Map.of(
          96, "addExact (II)I", 97, "addExact (JJ)J", 100, "subtractExact (II)I",
          101, "subtractExact (JJ)J", 104, "multiplyExact (II)I", 105, "multiplyExact (JJ)J",
          136, "toIntExact (J)I");

  /** The sizes of instructions, by opcode. Those that vary have 0. */
  private static final String SIZES =
      "1".repeat(16) + "2323322222" + "1".repeat(28) + "22222" + "1".repeat(73) + "3"
          + "1".repeat(20) + "3".repeat(16) + "200111111333333355323113311043355";

  /** A call and two nops replace one byte. Growing by four keeps each switch aligned. */
  private static final int GROWTH = 4;

  private Overflows() {}

  static byte[] trapping(byte[] original) throws IOException {
    ClassFile file = new ClassFile(original);
    ByteBuffer bytes = ByteBuffer.wrap(original.clone());
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    int first = file.texts.length;
    out.write(bytes.putChar(8, (char) (first + 2 + 4 * EXACT.size())).array(), 0, file.poolEnd);
    // New constants (JVMS 4.4): the class Math, and for each method its name, type, pair and self.
    out.write(1);
    out.writeUTF("java/lang/Math");
    out.write(7);
    out.writeChar(first);
    Map<Integer, Integer> constants = new TreeMap<>();
    for (int opcode : EXACT.keySet()) {
      int at = first + 2 + 4 * constants.size();
      for (String text : EXACT.get(opcode).split(" ")) {
        out.write(1);
        out.writeUTF(text);
      }
      out.write(12);
      out.writeInt(at << 16 | at + 1);
      out.write(10);
      out.writeInt(first + 1 << 16 | at + 2);
      constants.put(opcode, at + 3);
    }
    int copied = file.poolEnd;
    for (ClassFile.Member method : file.methods) {
      // A hash is meant to overflow, and a very long method has no room to grow.
      int size = method.codeEnd - method.codeStart;
      if (size == 0 || size > Short.MAX_VALUE / (1 + GROWTH) || method.name.equals("hashCode")) {
        continue;
      }
      for (int at : makeRoom(file, bytes, method.codeStart, size)) {
        out.write(bytes.array(), copied, at - copied);
        out.write(184);
        out.writeInt(constants.get(original[at] & 0xFF) << 16);
        copied = at + 1;
      }
    }
    out.write(bytes.array(), copied, original.length - copied);
    return result.toByteArray();
  }

  /** Corrects a method's sizes and offsets for the calls, and returns where those go. */
  private static Iterable<Integer> makeRoom(ClassFile file, ByteBuffer bytes, int start, int size) {
    TreeSet<Integer> calls = new TreeSet<>();
    Map<Integer, Integer> jumps = new TreeMap<>(); // From an offset's place to its instruction's.
    for (int at = start, next; at < start + size; at = next) {
      int opcode = bytes.get(at) & 0xFF;
      next = at + SIZES.charAt(opcode) - '0';
      if (EXACT.containsKey(opcode)) {
        calls.add(at);
      } else if (opcode >= 153 && opcode <= 167 || opcode == 198 || opcode == 199) {
        jumps.put(at + 1, at);
      } else if (opcode == 196) {
        next = at + ((bytes.get(at + 1) & 0xFF) == 132 ? 6 : 4);
      } else if (opcode == 170 || opcode == 171) {
        // Of a switch's four-byte offsets, only the lower half changes in so short a method.
        int table = at + 4 - (at - start) % 4;
        int count = bytes.getInt(table + 4);
        next = table + (opcode == 171 ? 8 + 8 * count : 16 + 4 * (bytes.getInt(table + 8) - count));
        jumps.put(table + 2, at);
        for (int place = table + 14; place < next; place += opcode == 171 ? 8 : 4) {
          jumps.put(place, at);
        }
      }
    }
    IntBinaryOperator grown =
        (from, by) -> by + GROWTH * (calls.headSet(from + by).size() - calls.headSet(from).size());
    int at = start + size + 2;
    for (int count = bytes.getChar(at - 2); count > 0; count--, at += 8) {
      jumps.putAll(Map.of(at, start, at + 2, start, at + 4, start)); // A try's ends, and its catch.
    }
    int end = start - 8 + bytes.getInt(start - 12);
    for (at += 2; at < end; at += 6 + bytes.getInt(at + 2)) {
      boolean hasLines = file.texts[bytes.getChar(at)].equals("LineNumberTable");
      for (int i = 0; hasLines && i < bytes.getChar(at + 6); i++) {
        jumps.put(at + 8 + 4 * i, start);
      }
    }
    jumps.forEach(
        (to, from) -> bytes.putShort(to, (short) grown.applyAsInt(from, bytes.getShort(to))));
    bytes.putInt(start - 12, bytes.getInt(start - 12) + GROWTH * calls.size());
    bytes.putInt(start - 4, size + GROWTH * calls.size());
    return calls;
  }
}
