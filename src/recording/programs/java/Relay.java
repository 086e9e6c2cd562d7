package socratic;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Passes on one of the program's streams, and counts its bytes. */
final class Relay {
  private static final int TAIL_LENGTH = 300_000;

  private final InputStream source;
  private final PrintStream destination;
  private final StringBuilder tail = new StringBuilder();
  private long count;

  Relay(InputStream source, PrintStream destination) {
    this.source = source;
    this.destination = destination;
  }

  /** Never waits, so that at a step the count is all that has been printed. */
  synchronized long passOn() throws IOException {
    for (int size = source.available(); size > 0; size = source.available()) {
      byte[] bytes = source.readNBytes(size);
      destination.write(bytes);
      destination.flush();
      count += bytes.length;
      tail.append(new String(bytes, StandardCharsets.UTF_8));
      if (tail.length() > 2 * TAIL_LENGTH) tail.delete(0, TAIL_LENGTH);
    }
    return count;
  }

  synchronized String tail() {
    return tail.toString();
  }
}
