"""Prometheus metrics. No label holds anything that a request brought."""

from collections.abc import Sequence

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from qmatlas_core.results import Failure, ModelId, Result

_SECONDS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.latency = Histogram(
            "qmatlas_request_seconds", "Time to answer", ["route"], buckets=_SECONDS, registry=registry
        )
        self.refusals = Counter("qmatlas_request_failures", "Requests that failed", ["cause"], registry=registry)
        self.queue = Gauge("qmatlas_requests_in_flight", "Requests being read, waiting or running", registry=registry)
        self.reload_failures = Counter("qmatlas_reload_failures", "Failed looks at the alias", registry=registry)
        self._structures = Counter("qmatlas_structures", "Structures by outcome", ["outcome"], registry=registry)
        self._model = Gauge("qmatlas_model", "The model in service", ["version", "hash", "provider"], registry=registry)
        self._inside = self._outside = 0
        share = Gauge("qmatlas_out_of_domain_ratio", "Share of all results that are out of domain", registry=registry)
        share.set_function(lambda: self._outside / max(1, self._inside + self._outside))

    def count(self, outcomes: Sequence[Result | Failure]) -> None:
        inside = sum(isinstance(outcome, Result) and outcome.in_domain for outcome in outcomes)
        failed = sum(isinstance(outcome, Failure) for outcome in outcomes)
        outside = len(outcomes) - inside - failed
        self._inside, self._outside = self._inside + inside, self._outside + outside
        for outcome, count in (("in_domain", inside), ("out_of_domain", outside), ("bad_structure", failed)):
            if count:
                self._structures.labels(outcome).inc(count)

    def serving(self, model: ModelId, provider: str) -> None:
        self._model.clear()
        self._model.labels(model.version, model.hash, provider).set(1)
