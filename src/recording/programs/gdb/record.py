"""Run by gdb. Runs the job in job.json and writes the events of recorder.ts."""

from __future__ import annotations

import contextlib
import json
import math
import os
import re
import signal
import threading
import time

import gdb
from layouts import layout_of
from memory import Memory
from output import Buffers, Relay
from stops import is_file
from tracer import Tracer
from values import Json

FOLDER = os.path.relpath(os.path.dirname(__file__)).replace(os.sep, "/")
CRASHES = {
    "SIGSEGV": "Segmentation fault. The program used memory that is not its own.",
    "SIGBUS": "Bus error. The program used memory that is not its own.",
    "SIGFPE": "Arithmetic error, such as a whole number divided by zero.",
    "SIGABRT": "Aborted.",
    "SIGILL": "Illegal instruction.",
}
#: An older gdb lacks some of these, and has no need of them.
SETTINGS = [
    "set breakpoint always-inserted on",
    "set displaced-stepping off",
    "set disable-randomization off",
    "set may-call-functions off",
    "set backtrace past-main on",
    "set print finish off",
    "set print frame-arguments none",
    "set suppress-cli-notifications on",
    "unset environment LINES",
    "handle all nostop noprint pass",
    f"handle {' '.join(CRASHES)} stop",
]


class Run:
    def __init__(self, job: Json) -> None:
        self.job = job
        self.events = os.open(job["events"], os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self.output = Relay(f"{FOLDER}/output.txt", 1)
        self.errors = Relay(f"{FOLDER}/errors.txt", 2)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        self.steps = self.bytes = 0
        self.signal = ""
        self.deadline = math.inf
        self.is_late = False
        self.ending: Json = {"outcome": "finished"}
        self.breakpoints: list[gdb.Breakpoint] = []

        for setting in SETTINGS:
            with contextlib.suppress(gdb.error):
                gdb.execute(setting)
        gdb.events.stop.connect(self.on_stop)
        gdb.execute(f"starti > {self.output.path} 2> {self.errors.path}")
        self.signal = ""
        self.process = gdb.selected_inferior().pid
        self.memory = Memory()
        self.buffers: Buffers | None = None
        self.tracer = Tracer(job, self.memory, self.printed)
        if job["isCall"]:
            gdb.Breakpoint("socraticCallEnded", internal=True)
        threading.Thread(target=self.watch, daemon=True).start()

    def on_stop(self, event: gdb.StopEvent) -> None:
        self.signal = event.stop_signal if isinstance(event, gdb.SignalEvent) else ""

    def watch(self) -> None:
        while True:
            time.sleep(0.02)
            self.output.pass_on()
            self.errors.pass_on()
            if time.monotonic() > self.deadline and not self.is_late:
                self.is_late = True
                os.kill(self.process, signal.SIGINT)

    def write(self, event: str, **fields: object) -> None:
        line = json.dumps({"event": event, **fields}, separators=(",", ":"))
        self.bytes += os.write(self.events, f"{line}\n".encode())

    def waiting_output(self) -> bytes:
        # The C library is not yet loaded when the program starts.
        self.buffers = self.buffers or Buffers(self.memory)
        return self.buffers.waiting()

    def printed(self) -> int:
        self.output.pass_on()
        return self.output.count + len(self.waiting_output())

    def resume(self, command: str) -> bool:
        """Whether it came to an ordinary stop."""
        self.signal = ""
        gdb.execute(command)
        self.memory.forget()
        return self.is_alive() and not self.signal

    def is_alive(self) -> bool:
        return gdb.selected_inferior().pid != 0

    def record(self) -> None:
        if self.job["isCall"]:
            # Constructors of global objects are no part of the call.
            gdb.Breakpoint("main", internal=True, temporary=True)
            self.resume("continue")
        for pc in self.tracer.stops if self.is_alive() else []:
            point = gdb.Breakpoint(f"*{pc:#x}", internal=True)
            point.silent, point.thread = True, 1
            self.breakpoints.append(point)
        limits = self.job["limits"]
        enough_at = time.monotonic() + self.job["recordingMs"] / 1000
        # A program that waits, or loops in another file, comes to no stop.
        self.deadline = enough_at + self.job["programMs"] / 1000
        goes_on = self.is_alive() and not self.signal and self.resume("continue")
        while goes_on:
            frame = gdb.newest_frame()
            pc = frame.pc()
            stop = self.tracer.stops.get(pc)
            if stop is None and self.is_call_end(frame):
                return
            step = stop and self.tracer.arrive(frame, pc, stop)
            is_full = self.steps >= limits["steps"] or self.bytes >= limits["bytes"]
            if (step and is_full) or time.monotonic() > enough_at:
                self.cut()
                return
            if step:
                self.steps += 1
                self.write("step", **step)
            if stop and stop.returns:
                self.tracer.leave(frame, self.resume)
                # The caller may go on at a stop of its own, so look before running on.
                goes_on = self.is_alive() and not self.signal
            else:
                goes_on = self.resume("continue")

    def cut(self) -> None:
        self.write("cut")
        self.tracer.stack, self.tracer.last_state = [], None

    def is_call_end(self, frame: gdb.Frame) -> bool:
        function = self.job["isCall"] and frame.function()
        return bool(function and function.name.startswith("socraticCallEnded"))

    def run_to_end(self) -> None:
        """The program gets its full time from here, whatever the recording took."""
        self.deadline = time.monotonic() + self.job["programMs"] / 1000
        if self.tracer.last_state:
            self.ending["state"] = self.tracer.last_state
        for point in self.breakpoints if self.is_alive() else []:
            point.delete()
        lost_output = b""
        while self.is_alive() and not self.is_late:
            frame = gdb.newest_frame()
            if self.signal:
                lost_output = self.waiting_output()
                self.note_crash(frame)
            elif self.is_call_end(frame):
                self.note_value(frame)
            self.resume("signal SIGINT" if self.signal == "SIGINT" else "continue")
        self.deadline = math.inf
        killer = gdb.convenience_variable("_exitsignal")
        if self.is_late:
            self.output.pass_on(self.waiting_output())
            self.write("out-of-time")
        elif killer is not None:
            # A terminal would have shown what the crash left in the buffer.
            self.output.pass_on(lost_output)
            error = self.ending.get("error") or signal.Signals(int(killer)).name
            self.ending.update(outcome="raised", error=error)
        else:
            self.ending = {key: self.ending[key] for key in self.ending if "error" not in key}
        self.output.pass_on()
        self.errors.pass_on()
        self.write("end", **self.ending)

    def note_value(self, frame: gdb.Frame) -> None:
        caller = frame.older()
        assert caller
        if int(frame.read_var("hasValue")):
            result = caller.read_var("socraticResult")
            address, layout = int(result.address or 0), layout_of(result.type)
            whole = {"entries": 10_000, "objects": 200, "textLength": 100_000}
            self.ending["value"] = self.tracer.picture.written_out(address, layout, whole)

    def note_crash(self, frame: gdb.Frame) -> None:
        self.errors.pass_on()
        self.ending["error"] = self.crash_message(frame)
        stack = self.tracer.stack
        line = self.own_line(frame) or (stack[-1].line if stack else 0)
        if line:
            self.ending["errorLine"] = line
        if stack:
            self.ending["state"] = self.tracer.state()

    def crash_message(self, frame: gdb.Frame) -> str:
        said = self.errors.tail.decode(errors="replace").strip()
        thrown = re.search(r"throwing an instance of '(.+)'(?:\s+what\(\): +(.*))?$", said)
        if self.signal == "SIGABRT" and thrown:
            return ": ".join(filter(None, thrown.groups()))
        complaint = re.search(r"(Assertion .*|\*\*\* .*|\w+\(\): .*|double free.*)$", said)
        if self.signal == "SIGABRT" and complaint:
            return f"SIGABRT: {complaint[1]}"
        with contextlib.suppress(gdb.error):
            address = int(gdb.parse_and_eval("$_siginfo._sifields._sigfault.si_addr"))
            stack_pointer = int(frame.read_register("sp"))
            if self.signal == "SIGSEGV" and -4096 < address - stack_pointer < 4096:
                return "SIGSEGV: Stack overflow. The calls and their variables ran out of room."
        return f"{self.signal}: {CRASHES.get(self.signal, 'The program was stopped.')}"

    def own_line(self, frame: gdb.Frame | None) -> int:
        with contextlib.suppress(gdb.error):
            for _ in range(100):
                if frame is None:
                    break
                place = frame.find_sal()
                is_own = is_file(place.symtab, self.job["file"])
                if is_own and not self.tracer.source.is_punctuation(place.line):
                    return place.line
                frame = frame.older()
        return 0


def main() -> None:
    with open(f"{FOLDER}/job.json", encoding="utf-8") as file:
        run = Run(json.load(file))
    try:
        run.record()
    except Exception:
        # A program that has written over its own stack cannot be followed, but can run on.
        run.cut()
    run.run_to_end()


main()
