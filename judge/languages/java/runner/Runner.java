package judge.runner;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** {@code Runner CLASSES ISOLATION MEMORY_MB}. docs/architecture.md has the protocol. */
final class Runner implements Runnable {
  private static final String WAITS_FILE = System.getenv("JUDGE_WAITS_FILE");

  /**
   * Warm code has smaller frames, so a shared process gets an eighth of the 1 MB that a fresh one
   * has. The virtual machine keeps 96 KB of either for itself.
   */
  private static final int SHARED_STACK_BYTES = (96 + (1024 - 96) / 8) << 10;

  private final BufferedReader requests =
      new BufferedReader(
          new InputStreamReader(new FileInputStream("/dev/fd/3"), StandardCharsets.UTF_8), 1 << 16);
  private final OutputStream replyStream = new FileOutputStream("/dev/fd/4");
  private final StringBuilder replies = new StringBuilder();
  private final Classes classes;
  private final String isolation;
  private Constructor<?> constructor;
  private long sentAt;
  private long elapsed;

  /** Given up when memory runs out, so that there is room to say so. */
  private byte[] reserve = new byte[1 << 18];

  private Runner(String path, String isolation) throws IOException {
    classes = Classes.load(path);
    this.isolation = isolation;
  }

  public static void main(String[] arguments) throws IOException {
    Runner runner = new Runner(arguments[0], arguments[1]);
    if (runner.isolation.equals("new-process")) {
      runner.run();
    } else {
      new Thread(null, runner, "main", SHARED_STACK_BYTES).start();
    }
  }

  @Override
  public void run() {
    Orders.choose(Integer.parseInt(System.getenv("JUDGE_HASH_SEED")), classes);
    try {
      replies.append("+\n");
      send();
      serve(new Statics(classes, isolation), isolation.equals("new-process"));
    } catch (Throwable error) {
      reserve = null;
      report(error);
    }
    Runtime.getRuntime().halt(0);
  }

  private void serve(Statics statics, boolean discountWaits)
      throws IOException, ReflectiveOperationException, Statics.CannotRestore {
    for (String request = requests.readLine(); request != null; request = requests.readLine()) {
      Method solution = statics.freshSolution();
      Object[] input = Values.readArguments(request, solution.getParameterTypes());
      Object instance = Modifier.isStatic(solution.getModifiers()) ? null : newOwner(solution);
      long ownStart = discountWaits ? ownClockNs() : 0;
      long start = System.nanoTime();
      long stop;
      Object result;
      try {
        result = solution.invoke(instance, input);
      } finally {
        stop = System.nanoTime();
        elapsed = discountWaits ? Math.min(stop - start, ownClockNs() - ownStart) : stop - start;
      }
      Values.write(result, replies.append("= "), 0);
      replies.append(' ').append(elapsed).append(" 0\n");
      if (stop - sentAt > 20_000_000 || !requests.ready()) {
        send();
      }
    }
  }

  /** How long this thread has waited for a core so far; 0 if the kernel does not say. */
  private static long waitedNs() {
    try (InputStream file = new FileInputStream(WAITS_FILE)) {
      byte[] fields = new byte[80];
      return Long.parseLong(new String(fields, 0, file.read(fields)).split(" ")[1]);
    } catch (IOException missing) {
      return 0;
    }
  }

  /** A clock that stands still during those waits. One may fall between the two readings. */
  private static long ownClockNs() {
    while (true) {
      long waited = waitedNs();
      long now = System.nanoTime();
      if (waitedNs() == waited) {
        return now - waited;
      }
    }
  }

  private Object newOwner(Method solution) throws ReflectiveOperationException {
    if (constructor == null || constructor.getDeclaringClass() != solution.getDeclaringClass()) {
      constructor = solution.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
    }
    return constructor.newInstance();
  }

  private void send() throws IOException {
    System.out.flush();
    replyStream.write(replies.toString().getBytes(StandardCharsets.UTF_8));
    replies.setLength(0);
    sentAt = System.nanoTime();
  }

  private void report(Throwable thrown) {
    Throwable error = thrown;
    while (error instanceof InvocationTargetException
        || error instanceof ExceptionInInitializerError && error.getCause() != null) {
      error = error.getCause();
    }
    List<Object[]> frames = usersFrames(error);
    Object line = frames.isEmpty() ? 0 : frames.get(0)[0];
    Object[] fault = {"judge:exception", line, new String[] {error.toString()}, frames, elapsed};
    if (error instanceof StackOverflowError) {
      fault[0] = "judge:stack";
    } else if (error instanceof OutOfMemoryError) {
      fault[0] = "judge:memory";
    } else if (error instanceof Statics.CannotRestore) {
      fault[0] = error.getMessage();
      fault[2] = ((Statics.CannotRestore) error).names;
    }
    replies.setLength(replies.lastIndexOf("\n") + 1);
    Values.write(fault, replies.append("! "), 0);
    replies.append('\n');
    try {
      send();
      requests.skip(Long.MAX_VALUE);
    } catch (IOException closed) {
      Runtime.getRuntime().halt(1);
    }
  }

  private List<Object[]> usersFrames(Throwable error) {
    List<Object[]> frames = new ArrayList<>();
    for (StackTraceElement frame : error.getStackTrace()) {
      byte[] code = classes.code.get(frame.getClassName());
      boolean isUsers = code != null && !frame.getClassName().endsWith(Classes.CALLER);
      if (isUsers && frame.getLineNumber() > 0 && frames.size() < 64) {
        int line = SourceMap.sourceLine(code, frame.getLineNumber());
        frames.add(new Object[] {line, frame.getMethodName()});
      }
    }
    return frames;
  }
}
