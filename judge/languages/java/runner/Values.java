package judge.runner;

import java.lang.reflect.Array;
import java.util.Collection;

/** Values as canonical text. Requests come from the judge, so they are not checked. */
final class Values {
  private static final String ESCAPED = "\"\\\n\r\t";
  private static final String ESCAPE_LETTERS = "\"\\nrt";

  private final String text;
  private int at;

  private Values(String text) {
    this.text = text;
  }

  static Object[] readArguments(String request, Class<?>[] types) {
    Values reader = new Values(request);
    Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      reader.at++;
      arguments[i] = reader.read(types[i]);
    }
    return arguments;
  }

  static void write(Object value, StringBuilder out, int depth) {
    Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
    if (items != null && items.getClass().isArray() && depth < 8) {
      out.append('[');
      int length = Array.getLength(items);
      for (int i = 0; i < length; i++) {
        if (i > 0) {
          out.append(',');
        }
        if (items instanceof int[]) {
          out.append(((int[]) items)[i]);
        } else {
          write(Array.get(items, i), out, depth + 1);
        }
      }
      out.append(']');
    } else if (value instanceof CharSequence || value instanceof Character) {
      writeString(value.toString(), out);
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      out.append(value);
    } else {
      out.append('<').append(value.getClass().getSimpleName()).append('>');
    }
  }

  private static void writeString(String string, StringBuilder out) {
    out.append('"');
    for (char letter : string.toCharArray()) {
      if (ESCAPED.indexOf(letter) >= 0) {
        out.append('\\').append(ESCAPE_LETTERS.charAt(ESCAPED.indexOf(letter)));
      } else if (letter < ' ' || Character.isSurrogate(letter)) {
        out.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
      } else {
        out.append(letter);
      }
    }
    out.append('"');
  }

  private Object read(Class<?> type) {
    if (type.isArray()) {
      return readArray(type.getComponentType());
    }
    if (type == String.class) {
      return readString();
    }
    int start = at;
    while (text.charAt(at) != ',' && text.charAt(at) != ']') {
      at++;
    }
    if (type == int.class || type == Integer.class) {
      return Integer.parseInt(text, start, at, 10);
    }
    if (type == long.class || type == Long.class) {
      return Long.parseLong(text, start, at, 10);
    }
    if (type == double.class || type == Double.class) {
      return Double.parseDouble(text.substring(start, at));
    }
    if (type == float.class) {
      return Float.parseFloat(text.substring(start, at));
    }
    return text.charAt(start) == 't';
  }

  /** Without boxing its numbers, which would count against the solution's memory. */
  private Object readArray(Class<?> itemType) {
    Object array = Array.newInstance(itemType, 16);
    int count = 0;
    if (text.charAt(at + 1) == ']') {
      at++;
    }
    for (; text.charAt(at++) != ']'; count++) {
      if (count == Array.getLength(array)) {
        array = resized(array, 2 * count);
      }
      if (array instanceof int[]) {
        ((int[]) array)[count] = (Integer) read(itemType);
      } else {
        Array.set(array, count, read(itemType));
      }
    }
    return resized(array, count);
  }

  private static Object resized(Object array, int length) {
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, Math.min(length, Array.getLength(array)));
    return copy;
  }

  private String readString() {
    StringBuilder string = new StringBuilder();
    for (at++; text.charAt(at) != '"'; at++) {
      if (text.charAt(at) != '\\') {
        string.append(text.charAt(at));
      } else if (text.charAt(++at) == 'u') {
        string.append((char) Integer.parseInt(text, at + 1, at + 5, 16));
        at += 4;
      } else {
        string.append(ESCAPED.charAt(ESCAPE_LETTERS.indexOf(text.charAt(at))));
      }
    }
    at++;
    return string.toString();
  }
}
