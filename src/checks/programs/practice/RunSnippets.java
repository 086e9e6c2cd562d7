import java.io.ByteArrayInputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.Locale;

/** Runs the classes Snippet0, Snippet1 and so on, and marks the end of each one's output. */
class RunSnippets {
  public static void main(String[] args) throws ReflectiveOperationException {
    Locale.setDefault(Locale.ROOT);
    for (int index = 0; index < Integer.parseInt(args[0]); index++) {
      Class<?> snippet = Class.forName("Snippet" + index);
      String typed = (String) snippet.getDeclaredField("TYPED").get(null);
      System.setIn(new ByteArrayInputStream(typed.getBytes()));
      try {
        snippet.getDeclaredMethod("run").invoke(null);
      } catch (InvocationTargetException failure) {
        System.out.print("\u001f" + failure.getCause().getClass().getSimpleName());
      }
      System.out.print("\u001e");
    }
    System.out.flush();
  }
}
