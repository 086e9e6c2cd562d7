"""Stands for a page: passes lines of JSON to a real kernel, and prints all that it says."""

import json
import os
import sys
import threading

from jupyter_client.manager import start_new_kernel

manager, client = start_new_kernel(startup_timeout=180, stdout=sys.stderr)


def relay():
    while True:
        message = client.get_iopub_msg()
        said = {key: message[key] for key in ("msg_type", "content")}
        said["parent"] = message["parent_header"].get("msg_id")
        print(json.dumps(said, default=str), flush=True)


threading.Thread(target=relay, daemon=True).start()
for line in sys.stdin:
    order = json.loads(line)
    if order["type"] == "interrupt":
        manager.interrupt_kernel()
        continue
    message = client.session.msg(order["type"], order["content"], metadata=order.get("metadata"))
    message["header"]["msg_id"] = order["id"]
    client.shell_channel.send(message)
manager.shutdown_kernel()
os._exit(0)
