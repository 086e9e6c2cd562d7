package socratic;

import com.sun.jdi.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Reads values from their fields. Nothing in the program is ever called. */
final class Reader {
  /** An object's first entries, and how many it has. */
  static final class Contents {
    final String shape;
    final int size;
    final List<String> names = new ArrayList<>();
    final List<Value> values = new ArrayList<>();

    Contents(String shape, int size) {
      this.shape = shape;
      this.size = size;
    }

    void add(String name, Value value) {
      names.add(name);
      values.add(value);
    }
  }

  private static final Set<String> BOXES =
      Set.of("Integer", "Long", "Short", "Byte", "Double", "Float", "Boolean", "Character");
  private static final Set<String> COLLECTIONS =
      Set.of(
          "ArrayList", "Vector", "Stack", "PriorityQueue", "Arrays$ArrayList", "LinkedList",
          "ArrayDeque", "ImmutableCollections$ListN", "ImmutableCollections$List12", "HashMap",
          "LinkedHashMap", "TreeMap", "HashSet", "LinkedHashSet", "TreeSet");

  private final int entries;
  private final int textLength;
  /** Strings and boxes never change, and each question to the program takes time. */
  private final Map<ObjectReference, String> constants = new HashMap<>();

  Reader(int entries, int textLength) {
    this.entries = entries;
    this.textLength = textLength;
  }

  static String typeName(ReferenceType type) {
    return type.name().replaceFirst("^.*\\.", "").replaceFirst("^.*\\$(?=\\p{L})", "");
  }

  static boolean isLibrary(ReferenceType type) {
    String name = type.name();
    return name.startsWith("java.") || name.startsWith("javax.") || name.startsWith("jdk.")
        || name.startsWith("sun.");
  }

  /** A plain value as it is written in Java, or null for an object that has entries. */
  String text(Value value) {
    if (value == null) return "null";
    if (value instanceof CharValue) return literal(value.toString(), "'");
    if (value instanceof PrimitiveValue) return value.toString();
    if (value instanceof ArrayReference) return null;
    ObjectReference object = (ObjectReference) value;
    if (constants.containsKey(object)) return constants.get(object);
    ClassType type = (ClassType) object.referenceType();
    String text = null;
    if (value instanceof StringReference) text = literal(characters(object, textLength), "\"");
    else if (isLibrary(type) && BOXES.contains(typeName(type))) text = text(field(object, "value"));
    else if (type.isEnum() || (type.superclass() != null && type.superclass().isEnum())) {
      Field name = enumClass(type).fieldByName("name");
      StringReference constant = (StringReference) object.getValue(name);
      if (constant == null) return "<" + typeName(type) + ">";
      text = constant.value();
    } else if (type.name().contains("$$Lambda")) text = "<lambda>";
    else if (isLibrary(type) && !isBuilder(type) && collection(type) == null) {
      text = "<" + typeName(type) + ">";
    }
    constants.put(object, text);
    return text;
  }

  Contents contents(ObjectReference object) {
    if (object instanceof ArrayReference) return slice(object, ((ArrayReference) object).length());
    ReferenceType type = object.referenceType();
    String collection = collection(type);
    if (collection == null) return fields(object);
    switch (collection) {
      case "ArrayList":
        return slice(field(object, "elementData"), number(object, "size"));
      case "Vector":
      case "Stack":
        return slice(field(object, "elementData"), number(object, "elementCount"));
      case "PriorityQueue":
        return slice(field(object, "queue"), number(object, "size"));
      case "Arrays$ArrayList":
        return contents(child(object, "a"));
      case "ImmutableCollections$ListN":
        return contents(child(object, "elements"));
      case "ImmutableCollections$List12":
        return shortList(object);
      case "LinkedList":
        return linkedList(object);
      case "ArrayDeque":
        return deque(object);
      case "HashSet":
      case "LinkedHashSet":
        return map(child(object, "map"), "set");
      case "TreeSet":
        return map(child(object, "m"), "set");
      default:
        return map(object, "mapping");
    }
  }

  static boolean isBuilder(ReferenceType type) {
    return type.name().equals("java.lang.StringBuilder");
  }

  String builderText(ObjectReference builder) {
    return literal(characters(builder, Math.min(number(builder, "count"), textLength)), "\"");
  }

  /** A whole value on one line, as Java's own collections and records print. */
  String writtenOut(Value value, Set<Value> around) {
    String text = text(value);
    if (text != null) return text;
    ObjectReference object = (ObjectReference) value;
    if (isBuilder(object.referenceType())) return builderText(object);
    if (around.size() > 200 || !around.add(object)) return "…";
    Contents contents = contents(object);
    boolean hasNames = contents.shape.equals("mapping") || contents.shape.equals("record");
    StringJoiner parts = new StringJoiner(", ");
    for (int i = 0; i < contents.values.size(); i++) {
      String name = hasNames ? contents.names.get(i) + "=" : "";
      parts.add(name + writtenOut(contents.values.get(i), around));
    }
    around.remove(object);
    if (contents.size > contents.values.size()) parts.add("…");
    if (contents.shape.equals("mapping")) return "{" + parts + "}";
    return (hasNames ? typeName(object.referenceType()) : "") + "[" + parts + "]";
  }

  private static ClassType enumClass(ClassType type) {
    return type.name().equals("java.lang.Enum") ? type : enumClass(type.superclass());
  }

  private static String collection(ReferenceType type) {
    String name = type.name().startsWith("java.util.") ? type.name().substring(10) : "";
    return COLLECTIONS.contains(name) ? name : null;
  }

  private Contents fields(ObjectReference object) {
    List<Field> fields = new ArrayList<>();
    for (Field field : object.referenceType().allFields()) {
      if (field.isStatic() || field.isSynthetic() || isLibrary(field.declaringType())) continue;
      fields.add(field);
    }
    Contents contents = new Contents("record", fields.size());
    List<Field> first = fields.subList(0, Math.min(fields.size(), entries));
    Map<Field, Value> values = object.getValues(first);
    for (Field field : first) contents.add(field.name(), values.get(field));
    return contents;
  }

  private Contents slice(Value array, int size) {
    Contents contents = new Contents("sequence", size);
    if (size == 0) return contents;
    for (Value value : ((ArrayReference) array).getValues(0, Math.min(size, entries))) {
      append(contents, value);
    }
    return contents;
  }

  private static void append(Contents sequence, Value value) {
    sequence.add(String.valueOf(sequence.values.size()), value);
  }

  private Contents shortList(ObjectReference list) {
    ObjectReference second = child(list, "e1");
    boolean hasTwo = second != null && !second.referenceType().name().equals("java.lang.Object");
    Contents contents = new Contents("sequence", hasTwo ? 2 : 1);
    append(contents, field(list, "e0"));
    if (hasTwo) append(contents, second);
    return contents;
  }

  private Contents linkedList(ObjectReference list) {
    Contents contents = new Contents("sequence", number(list, "size"));
    ObjectReference node = child(list, "first");
    for (; node != null && hasRoom(contents); node = child(node, "next")) {
      append(contents, field(node, "item"));
    }
    return contents;
  }

  private Contents deque(ObjectReference deque) {
    ArrayReference ring = (ArrayReference) field(deque, "elements");
    int head = number(deque, "head");
    int size = Math.floorMod(number(deque, "tail") - head, ring.length());
    Contents contents = new Contents("sequence", size);
    for (int i = 0; hasRoom(contents); i++) {
      append(contents, ring.getValue((head + i) % ring.length()));
    }
    return contents;
  }

  private Contents map(ObjectReference map, String shape) {
    String kind = collection(map.referenceType());
    Contents contents = new Contents(shape, kind == null ? 0 : number(map, "size"));
    if (contents.size == 0) return contents;
    if (kind.equals("TreeMap")) addTree(contents, child(map, "root"));
    else if (kind.equals("LinkedHashMap")) addChain(contents, child(map, "head"), "after");
    else {
      ArrayReference table = (ArrayReference) field(map, "table");
      for (int at = 0; at < table.length() && hasRoom(contents); at += 256) {
        for (Value bucket : table.getValues(at, Math.min(256, table.length() - at))) {
          addChain(contents, (ObjectReference) bucket, "next");
        }
      }
    }
    return contents;
  }

  private void addChain(Contents map, ObjectReference node, String link) {
    while (node != null && hasRoom(map)) node = addEntry(map, node, link);
  }

  private void addTree(Contents map, ObjectReference node) {
    if (node == null || !hasRoom(map)) return;
    addTree(map, child(node, "left"));
    if (hasRoom(map)) addTree(map, addEntry(map, node, "right"));
  }

  /** Returns the node that `link` leads to, which comes in the same answer. */
  private ObjectReference addEntry(Contents map, ObjectReference node, String link) {
    Value[] parts = fields(node, "key", "value", link);
    if (map.shape.equals("set")) map.add("", parts[0]);
    else map.add(keyText(parts[0]), parts[1]);
    return (ObjectReference) parts[2];
  }

  /** A key may lead back to its own map, so only its own plain parts are written. */
  private String keyText(Value key) {
    String text = text(key);
    if (text != null) return text;
    ObjectReference object = (ObjectReference) key;
    String type = typeName(object.referenceType());
    if (String.valueOf(collection(object.referenceType())).endsWith("Map")) return "<" + type + ">";
    StringJoiner parts = new StringJoiner(", ", type + "[", "]");
    for (Value part : contents(object).values) {
      parts.add(Objects.requireNonNullElse(text(part), "…"));
    }
    return parts.toString();
  }

  private boolean hasRoom(Contents contents) {
    return contents.values.size() < Math.min(contents.size, entries);
  }

  /** Only the start is fetched, since a string may be huge. */
  private static String characters(ObjectReference holder, int most) {
    Value[] parts = fields(holder, "value", "coder");
    ArrayReference array = (ArrayReference) parts[0];
    int width = ((ByteValue) parts[1]).value() == 0 ? 1 : 2;
    byte[] bytes = new byte[Math.min(array.length(), most * width)];
    if (bytes.length == 0) return "";
    int at = 0;
    for (Value part : array.getValues(0, bytes.length)) bytes[at++] = ((ByteValue) part).value();
    return new String(bytes, width == 1 ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_16LE);
  }

  private static String literal(String text, String quote) {
    String escaped = text.replace("\\", "\\\\").replace(quote, "\\" + quote).replace("\0", "\\0");
    return quote + escaped.replace("\n", "\\n").replace("\t", "\\t").replace("\r", "\\r") + quote;
  }

  private static Value[] fields(ObjectReference object, String... names) {
    List<Field> fields = new ArrayList<>();
    for (String name : names) fields.add(object.referenceType().fieldByName(name));
    Map<Field, Value> values = object.getValues(fields);
    return fields.stream().map(values::get).toArray(Value[]::new);
  }

  private static Value field(ObjectReference object, String name) {
    return object.getValue(object.referenceType().fieldByName(name));
  }

  private static ObjectReference child(ObjectReference object, String name) {
    return (ObjectReference) field(object, name);
  }

  private static int number(ObjectReference object, String name) {
    return ((IntegerValue) field(object, name)).value();
  }
}
