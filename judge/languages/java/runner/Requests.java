package judge.runner;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** What the judge asks of a compiler that it keeps. os/resident_tool.hpp has the protocol. */
final class Requests {
  private final InputStream requests = new BufferedInputStream(new FileInputStream("/dev/fd/3"));
  private final OutputStream replies = new FileOutputStream("/dev/fd/4");

  Requests() throws IOException {
    // Any fault ends the process, whatever threads the compiler has left behind.
    Thread.currentThread().setUncaughtExceptionHandler(new Fatal());
  }

  /** The words of the next request. */
  String[] next() throws IOException {
    List<String> words = new ArrayList<>();
    for (String word = nextWord(); !word.isEmpty(); word = nextWord()) {
      words.add(word);
    }
    return words.toArray(new String[0]);
  }

  void reply(boolean succeeded, String said) throws IOException {
    print(said);
    replies.write(succeeded ? '0' : '1');
  }

  /** For a failure of the compiler itself, after which it cannot be trusted with another file. */
  static void giveUp(String said) {
    try {
      print(said);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static void print(String said) {
    System.out.writeBytes(said.getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }

  private String nextWord() throws IOException {
    ByteArrayOutputStream word = new ByteArrayOutputStream();
    for (int next = requests.read(); next != 0; next = requests.read()) {
      if (next < 0) {
        giveUp("");
      }
      word.write(next);
    }
    return word.toString(StandardCharsets.UTF_8);
  }

  private static final class Fatal implements Thread.UncaughtExceptionHandler {
    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
      try {
        fault.printStackTrace();
      } finally {
        giveUp("");
      }
    }
  }
}
