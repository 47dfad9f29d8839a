"""The BentoML service."""

import qmatlas_core  # noqa: F401  (turns usage reports off before BentoML loads)
