import java.io.ByteArrayOutputStream;
import javax.tools.ToolProvider;

/** Compiles Main.java in each folder, and prints javac's status, its messages and a zero byte. */
public class CompileEach {
    public static void main(String[] folders) {
        for (String folder : folders) {
            var messages = new ByteArrayOutputStream();
            int status = ToolProvider.getSystemJavaCompiler()
                .run(null, messages, messages, "-proc:none", "-encoding", "UTF-8", folder + "/Main.java");
            System.out.print(status + messages.toString() + "\0");
        }
    }
}
