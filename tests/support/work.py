"""Work that another process can import."""

import os
import time


def stamped(items):
    time.sleep(0.01)
    return os.getpid(), items
