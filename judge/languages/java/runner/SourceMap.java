package judge.runner;

import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A compiler gives inlined library code lines past the file's end, and a map back (JSR 45). */
final class SourceMap {
  private SourceMap() {}

  /** The line of the user's file that a line of this class stands for. */
  static int sourceLine(byte[] classFile, int line) {
    String text = new String(classFile, StandardCharsets.ISO_8859_1);
    int section = text.lastIndexOf("\n*L\n");
    if (section < 0 || !text.contains("SMAP\n")) {
      return line;
    }
    Matcher entry =
        Pattern.compile("\\G(\\d+)(?:#\\d+)?(?:,(\\d+))?:(\\d+)(?:,(\\d+))?\n")
            .matcher(text.substring(section + 4));
    while (entry.find()) {
      int count = entry.group(2) == null ? 1 : Integer.parseInt(entry.group(2));
      int step = entry.group(4) == null ? 1 : Integer.parseInt(entry.group(4));
      int past = line - Integer.parseInt(entry.group(3));
      if (past >= 0 && past < count * step) {
        return Integer.parseInt(entry.group(1)) + past / step;
      }
    }
    return line;
  }
}
