"""What a server is started with."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from qmatlas_core.errors import UsageError


@dataclass(frozen=True)
class Settings:
    model: str | None = None
    device: str = "auto"
    token: str | None = field(default=None, repr=False)
    open_to_all: bool = False
    maps: tuple[Path, ...] = ()  # that the atlas shows beside the model's
    files: tuple[Any, ...] = ()  # that it starts with
    max_body: int = 64 * 2**20  # bytes in a request, and in all of its files once they are decompressed
    max_batch: int = 1000  # files, or points to decode, in a request
    max_queue: int = 256  # requests that are being read, waiting or running
    poll_seconds: float = 2.0  # between looks at the alias

    @classmethod
    def from_environment(cls, model: str | None, device: str | None = None, open_to_all: bool = False) -> "Settings":
        limits: dict[str, Any] = {}
        for name in ("max_body", "max_batch", "max_queue"):
            if value := os.environ.get(variable := f"QMATLAS_{name.upper()}"):
                if not value.isdecimal() or int(value) < 1:
                    raise UsageError(f"{variable} must be a whole number above 0")
                limits[name] = int(value)
        return cls(
            model,
            device or os.environ.get("QMATLAS_DEVICE", "auto"),
            os.environ.get("QMATLAS_TOKEN", "").strip() or None,
            open_to_all or os.environ.get("QMATLAS_NO_TOKEN") == "1",
            **limits,
        )
