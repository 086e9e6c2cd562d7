package socratic;

/** The JDK has no writer of JSON. */
final class Json {
  static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char letter : text.toCharArray()) {
      if (letter == '"' || letter == '\\') quoted.append('\\').append(letter);
      else if (letter >= ' ' && letter <= '~') quoted.append(letter);
      else quoted.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
    }
    return quoted.append('"').toString();
  }

  static String named(String name, String value) {
    return "{\"name\":" + quote(name) + ",\"value\":" + value + "}";
  }

  static String list(Iterable<String> items) {
    return "[" + String.join(",", items) + "]";
  }
}
