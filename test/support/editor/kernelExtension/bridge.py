"""Reads a JSON string of code per line, runs it in ipykernel, and prints a JSON result per line."""

import json
import sys

from jupyter_client.manager import run_kernel

with run_kernel(startup_timeout=120, stdout=sys.stderr) as client:
    for line in sys.stdin:
        messages = []
        reply = client.execute_interactive(
            json.loads(line),
            allow_stdin=False,
            stop_on_error=False,
            output_hook=lambda message, messages=messages: messages.append(
                {"type": message["msg_type"], **message["content"]}
            ),
        )["content"]
        result = {"ok": reply["status"] == "ok", "count": reply["execution_count"]}
        print(json.dumps({**result, "messages": messages}), flush=True)
