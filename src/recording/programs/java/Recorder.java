package socratic;

import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.regex.*;

/**
 * Runs the command in its arguments under the JDK's debug interface, and writes the events of
 * recorder.ts. It stops at breakpoints, since stepping would also crawl through the library.
 */
public final class Recorder {
  private static final String ENTRY_CLASS = "$SocraticEntry";
  /** A lone brace or a class's heading, where only the compiler has work to do. */
  private static final Pattern PUNCTUATION =
      Pattern.compile("\\s*(\\}\\)?;?|([a-z]+ )*(class|enum|record) [^{]*[{\\w\\s,}]*)\\s*(//.*)?");

  private final Path file = Path.of(System.getProperty("file"));
  private final String sourcePath = System.getProperty("sourcePath");
  private final String[] lines =
      new String(Files.readAllBytes(file), StandardCharsets.UTF_8).split("\\r?\\n");
  private final OutputStream events = new FileOutputStream(System.getProperty("events"), true);
  private final Tracer tracer = new Tracer();
  private final Set<Location> stepPlaces = new HashSet<>();
  private final Set<Location> returnPlaces = new HashSet<>();
  private final List<EventRequest> requests = new ArrayList<>();
  private final Process program;
  private final VirtualMachine machine;
  private final Relay output;
  private final Relay errors;
  private ThreadReference mainThread;
  private MethodExitRequest nextExit;
  private boolean hasStarted = setting("isCall") == 0;
  private boolean isCut;
  private int steps;
  private long bytes;
  /** When recording must stop, and after that when the program must. */
  private long deadline;
  private String value;
  private String lastState;

  static int setting(String name) {
    return Integer.getInteger(name);
  }

  public static void main(String[] command) throws Exception {
    new Recorder(new ArrayList<>(List.of(command))).run();
    System.exit(0);
  }

  private Recorder(List<String> command) throws Exception {
    ListeningConnector connector =
        Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(one -> one.name().equals("com.sun.jdi.SocketListen"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> options = connector.defaultArguments();
    options.get("localAddress").setValue("127.0.0.1");
    options.get("port").setValue("0");
    options.get("timeout").setValue(String.valueOf(setting("recordingMs")));
    String port = connector.startListening(options).replaceFirst(".*:", "");
    command.add(1, "-agentlib:jdwp=transport=dt_socket,suspend=y,address=127.0.0.1:" + port);
    program = new ProcessBuilder(command).redirectInput(ProcessBuilder.Redirect.INHERIT).start();
    output = new Relay(program.getInputStream(), System.out);
    errors = new Relay(program.getErrorStream(), System.err);
    Thread relay = new Thread(this::keepPassingOn);
    relay.setDaemon(true);
    relay.start();
    machine = connector.accept(options);
    connector.stopListening(options);
  }

  private void keepPassingOn() {
    try {
      while (true) {
        output.passOn();
        errors.passOn();
        Thread.sleep(5);
      }
    } catch (IOException | InterruptedException ended) {
      // The program's streams have closed.
    }
  }

  private void run() throws Exception {
    deadline = System.currentTimeMillis() + setting("recordingMs");
    try {
      while (!isCut || timeLeft() > 0) {
        EventSet set = machine.eventQueue().remove(Math.max(1, timeLeft()));
        if (set != null) for (Event event : set) handle(event);
        if (!isCut && timeLeft() <= 0) cut();
        if (set != null) set.resume();
      }
    } catch (VMDisconnectedException ended) {
      // This is how every program that ends is seen to.
    }
    boolean hasEnded = program.waitFor(Math.max(timeLeft(), 200), TimeUnit.MILLISECONDS);
    output.passOn();
    errors.passOn();
    write(hasEnded ? "\"event\":\"end\"," + ending() : "\"event\":\"out-of-time\"");
    program.destroyForcibly();
  }

  private long timeLeft() {
    return deadline - System.currentTimeMillis();
  }

  private void handle(Event event) throws Exception {
    EventRequestManager manager = machine.eventRequestManager();
    if (event instanceof VMStartEvent) {
      mainThread = ((VMStartEvent) event).thread();
      ClassPrepareRequest prepared = manager.createClassPrepareRequest();
      for (String library : List.of("java.*", "javax.*", "jdk.*", "sun.*")) {
        prepared.addClassExclusionFilter(library);
      }
      enable(prepared);
      ExceptionRequest uncaught = manager.createExceptionRequest(null, false, true);
      uncaught.addThreadFilter(mainThread);
      requests.add(enable(uncaught));
      nextExit = manager.createMethodExitRequest();
      nextExit.addThreadFilter(mainThread);
      nextExit.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
      requests.add(nextExit);
    } else if (event instanceof ClassPrepareEvent) {
      watch(((ClassPrepareEvent) event).referenceType());
    } else if (event instanceof BreakpointEvent) {
      arrive(((BreakpointEvent) event).location());
    } else if (event instanceof MethodExitEvent && !isCut) {
      leave(((MethodExitEvent) event).returnValue());
    } else if (event instanceof ExceptionEvent && !isCut) {
      noteThrow(((ExceptionEvent) event).location());
    }
  }

  private static EventRequest enable(EventRequest request) {
    request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
    request.enable();
    return request;
  }

  private EventRequest stopAt(Location location) {
    BreakpointRequest request = machine.eventRequestManager().createBreakpointRequest(location);
    request.addThreadFilter(mainThread);
    return enable(request);
  }

  private void watch(ReferenceType type) throws AbsentInformationException {
    if (type.name().equals("socratic.Call")) {
      for (Method method : type.methods()) if (!method.isConstructor()) stopAt(method.location());
    }
    if (isCut || type.name().contains(ENTRY_CLASS) || !isInFile(type)) return;
    tracer.classes.add(type);
    for (Method method : type.methods()) {
      boolean isGenerated = method.isSynthetic() && !method.name().startsWith("lambda$");
      if (isGenerated || method.isAbstract() || method.isNative()) continue;
      Bytecode code = new Bytecode(method.bytecodes());
      Set<Location> places = new HashSet<>(method.allLineLocations());
      for (long target : code.jumpTargets) places.add(method.locationOfCodeIndex(target));
      places.removeIf(place -> PUNCTUATION.matcher(lineText(place.lineNumber())).matches());
      stepPlaces.addAll(places);
      for (long index : code.returns) {
        returnPlaces.add(method.locationOfCodeIndex(index));
        places.add(method.locationOfCodeIndex(index));
      }
      for (Location place : places) requests.add(stopAt(place));
    }
  }

  private String lineText(int line) {
    if (line < 1 || line > lines.length) return "";
    return lines[line - 1].replaceFirst("static class SocraticEntry .*\\); \\} \\}", "");
  }

  private boolean isInFile(ReferenceType type) {
    try {
      return Path.of(type.sourcePaths(null).get(0)).equals(Path.of(sourcePath));
    } catch (AbsentInformationException generated) {
      return false;
    }
  }

  private void arrive(Location location) throws Exception {
    if (location.declaringType().name().equals("socratic.Call")) {
      hasStarted = true;
      if (!location.method().name().equals("gaveBack")) return;
      Value result = mainThread.frame(0).getArgumentValues().get(0);
      value = new Reader(10_000, 100_000).writtenOut(result, new HashSet<>());
      return;
    }
    if (isCut || !hasStarted) return;
    int depth = mainThread.frameCount();
    if (stepPlaces.contains(location) && tracer.beginsStep(location, depth)) {
      if (steps++ >= setting("steps") || bytes >= setting("bytes")) {
        cut();
        return;
      }
      tracer.readVariables(mainThread.frame(0));
      write("\"event\":\"step\",\"line\":" + location.lineNumber() + "," + state());
      tracer.forgetResults();
      lastState = null;
    }
    if (returnPlaces.contains(location) && tracer.innermost(location.method(), depth) != null) {
      if (tracer.isOutermost()) tracer.readVariables(mainThread.frame(0));
      // Asked for only now, because it slows every call, the library's too.
      nextExit.enable();
    }
  }

  private void leave(Value result) throws IOException {
    nextExit.disable();
    tracer.noteResult(result);
    if (tracer.isOutermost()) lastState = state();
    tracer.leave();
  }

  private void noteThrow(Location location) throws Exception {
    if (tracer.innermost(location.method(), mainThread.frameCount()) != null) {
      tracer.readVariables(mainThread.frame(0));
    }
    lastState = state();
  }

  private String state() throws IOException {
    return tracer.state(output.passOn());
  }

  /** The program gets its full time from here, whatever the recording took. */
  private void cut() throws IOException {
    write("\"event\":\"cut\"");
    isCut = true;
    lastState = null;
    machine.eventRequestManager().deleteEventRequests(requests);
    deadline = System.currentTimeMillis() + setting("programMs");
  }

  /** The error is read from what Java printed, so that its message is the one of a plain run. */
  private String ending() {
    String state = lastState == null ? "" : ",\"state\":{" + lastState + "}";
    String said = errors.tail();
    String opening = "Exception in thread \"main\" ";
    int start = said.lastIndexOf(opening);
    if (program.exitValue() == 0 || start < 0) {
      Matcher refusal = Pattern.compile("(?m)^Error: .*(?i:main) (method|class).*").matcher(said);
      if (steps == 0 && refusal.find()) {
        String advice = "BuildError: There is no main method to run. Write one, or give a call.";
        return "\"outcome\":\"build-failed\",\"error\":" + Json.quote(advice);
      }
      String result = value == null ? "" : ",\"value\":" + Json.quote(value);
      return "\"outcome\":\"finished\"" + result + state;
    }
    String trace = said.substring(start + opening.length());
    String error = trace.split("\\R\\tat |\\RCaused by", 2)[0].strip();
    String name = Pattern.quote(file.getFileName().toString());
    String place = "\\tat (?!java\\.|.*SocraticEntry).*\\(" + name + ":(\\d+)\\)";
    Matcher line = Pattern.compile(place).matcher(trace);
    return "\"outcome\":\"raised\",\"error\":" + Json.quote(error.replaceFirst("^[^\\s:]*[.$]", ""))
        + (line.find() ? ",\"errorLine\":" + line.group(1) : "")
        + state;
  }

  private void write(String fields) throws IOException {
    byte[] line = ("{" + fields + "}\n").getBytes(StandardCharsets.US_ASCII);
    events.write(line);
    bytes += line.length;
  }
}
