package socratic;

import com.sun.jdi.*;
import java.util.*;

/** The JSON of one step's values, and of the objects that they reach, nearest first. */
final class Picture {
  private final int mostObjects = Recorder.setting("objects");
  private final int textLength = Recorder.setting("textLength");
  private final Reader reader = new Reader(Recorder.setting("entries"), textLength);
  private final Map<ObjectReference, Integer> numbers = new HashMap<>();
  private final List<ObjectReference> reached = new ArrayList<>();

  String value(Value value) {
    try {
      String text = reader.text(value);
      if (text != null) return text(text);
      ObjectReference object = (ObjectReference) value;
      if (!reached.contains(object)) {
        if (reached.size() >= mostObjects) {
          return text("<" + Reader.typeName(object.referenceType()) + ">");
        }
        reached.add(object);
      }
      numbers.putIfAbsent(object, numbers.size() + 1);
      return "{\"ref\":" + numbers.get(object) + "}";
    } catch (ObjectCollectedException gone) {
      return text("<no longer in use>");
    }
  }

  String takeObjects() {
    StringJoiner objects = new StringJoiner(",", "{", "}");
    // The list grows as it is walked.
    for (int i = 0; i < reached.size(); i++) {
      ObjectReference object = reached.get(i);
      String type = Json.quote(Reader.typeName(object.referenceType()));
      objects.add("\"" + numbers.get(object) + "\":{\"type\":" + type + "," + body(object) + "}");
    }
    reached.clear();
    return objects.toString();
  }

  private String body(ObjectReference object) {
    Reader.Contents contents = new Reader.Contents("record", 0);
    List<String> entries = new ArrayList<>();
    try {
      if (Reader.isBuilder(object.referenceType())) {
        entries.add(Json.named("text", text(reader.builderText(object))));
      } else {
        contents = reader.contents(object);
      }
    } catch (ObjectCollectedException gone) {
      // A result that the program has thrown away has nothing left to show.
    }
    for (int i = 0; i < contents.values.size(); i++) {
      entries.add(Json.named(clip(contents.names.get(i)), value(contents.values.get(i))));
    }
    int more = contents.size - contents.values.size();
    String start = "\"shape\":\"" + contents.shape + "\",\"entries\":" + Json.list(entries);
    return more > 0 ? start + ",\"more\":" + more : start;
  }

  private String text(String text) {
    return "{\"text\":" + Json.quote(clip(text)) + "}";
  }

  private String clip(String text) {
    return text.length() <= textLength ? text : text.substring(0, textLength - 1) + "…";
  }
}
