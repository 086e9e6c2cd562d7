"""Runs a command, then reports its processor time in ms and its peak memory in MB."""

import os
import sys

child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ)
_, status, usage = os.wait4(child, 0)
megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
print("\n", (usage.ru_utime + usage.ru_stime) * 1000, megabytes, file=sys.stderr)
sys.exit(status != 0)
