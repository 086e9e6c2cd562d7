package socratic;

import com.sun.jdi.*;
import java.util.*;

/** The calls in progress. A caller's variables cannot change, so only the innermost are read. */
final class Tracer {
  static final class Frame {
    int id;
    Method method;
    int depth;
    int line;
    /** Where it has stopped since its last step. */
    final Set<Location> visited = new HashSet<>();
    final Map<String, Value> variables = new LinkedHashMap<>();
  }

  final List<ReferenceType> classes = new ArrayList<>();
  private final List<Frame> stack = new ArrayList<>();
  private final Map<Integer, Value> returned = new LinkedHashMap<>();
  private final Picture picture = new Picture();
  private int calls;

  /** A new line begins a step, and so does a new pass of a loop that stays on its line. */
  boolean beginsStep(Location location, int depth) {
    Frame frame = innermost(location.method(), depth);
    if (frame == null) {
      frame = new Frame();
      frame.id = ++calls;
      frame.method = location.method();
      frame.depth = depth;
      stack.add(frame);
    }
    boolean begins = location.lineNumber() != frame.line || frame.visited.contains(location);
    if (begins) frame.visited.clear();
    frame.visited.add(location);
    frame.line = location.lineNumber();
    return begins;
  }

  /** The call at this depth, if it has had a step. Those that an exception ended are dropped. */
  Frame innermost(Method method, int depth) {
    while (!stack.isEmpty() && top().depth >= depth) {
      if (top().depth == depth && top().method.equals(method)) return top();
      stack.remove(stack.size() - 1);
    }
    return null;
  }

  boolean isOutermost() {
    return stack.size() == 1;
  }

  void readVariables(StackFrame live) throws AbsentInformationException {
    Map<String, Value> variables = top().variables;
    ObjectReference self = variables.containsKey("this") || top().method.isStatic()
        ? (ObjectReference) variables.get("this")
        : live.thisObject();
    variables.clear();
    if (self != null) variables.put("this", self);
    List<LocalVariable> visible = new ArrayList<>(live.visibleVariables());
    Collections.sort(visible);
    Map<LocalVariable, Value> values = live.getValues(visible);
    for (LocalVariable variable : visible) variables.put(variable.name(), values.get(variable));
  }

  void noteResult(Value result) {
    returned.put(top().id, result);
  }

  void leave() {
    stack.remove(stack.size() - 1);
  }

  void forgetResults() {
    returned.clear();
  }

  /** The fields of a state, without braces. */
  String state(long printed) {
    List<String> results = new ArrayList<>();
    returned.forEach((frame, result) -> {
      String value = result instanceof VoidValue ? "" : ",\"value\":" + picture.value(result);
      results.add("{\"frame\":" + frame + value + "}");
    });
    int hidden = Math.max(0, stack.size() - Recorder.setting("frames") + 1);
    // The innermost go first, so that their objects are the last to be left out.
    Deque<String> frames = new ArrayDeque<>();
    for (int i = stack.size() - 1; i >= hidden; i--) {
      Frame frame = stack.get(i);
      frames.push(frame(frame.id, name(frame.method), frame.line, frame.variables));
    }
    frames.push(frame(0, "", 0, staticFields()));
    return "\"stack\":" + Json.list(frames)
        + (hidden > 0 ? ",\"hiddenFrames\":" + hidden : "")
        + (results.isEmpty() ? "" : ",\"returned\":" + Json.list(results))
        + ",\"objects\":" + picture.takeObjects()
        + ",\"printed\":" + printed;
  }

  private Frame top() {
    return stack.get(stack.size() - 1);
  }

  private String frame(int id, String name, int line, Map<String, Value> variables) {
    List<String> shown = new ArrayList<>();
    int most = Recorder.setting("variables");
    variables.forEach((variable, value) -> {
      if (shown.size() < most) shown.add(Json.named(variable, picture.value(value)));
    });
    return "{\"id\":" + id + ",\"name\":" + Json.quote(name) + ",\"line\":" + line
        + ",\"variables\":" + Json.list(shown) + "}";
  }

  /** Those of any class but the first carry its name. */
  private Map<String, Value> staticFields() {
    Map<String, Value> variables = new LinkedHashMap<>();
    for (ReferenceType type : classes) {
      List<Field> fields = new ArrayList<>(type.fields());
      fields.removeIf(field -> !field.isStatic() || field.isSynthetic() || field.isEnumConstant());
      if (fields.isEmpty()) continue;
      String prefix = type == classes.get(0) ? "" : Reader.typeName(type) + ".";
      Map<Field, Value> values = type.getValues(fields);
      for (Field field : fields) variables.put(prefix + field.name(), values.get(field));
    }
    return variables;
  }

  private static String name(Method method) {
    if (method.isConstructor()) return Reader.typeName(method.declaringType());
    if (method.isStaticInitializer()) return "static " + Reader.typeName(method.declaringType());
    return method.name().startsWith("lambda$") ? "lambda" : method.name();
  }
}
