package socratic;

/** Runs inside the learner's program, to make one call. Java picks the `run` that fits it. */
public final class Call {
  public interface WithValue {
    Object call() throws Throwable;
  }

  public interface WithoutValue {
    void call() throws Throwable;
  }

  public static void run(WithValue call) throws Throwable {
    gaveBack(call.call());
  }

  public static void run(WithoutValue call) throws Throwable {
    call.call();
  }

  /** The recorder stops here to read the result. */
  private static void gaveBack(Object result) {}
}
