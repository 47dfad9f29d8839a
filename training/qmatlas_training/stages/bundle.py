"""Put the graphs, the reference table and the scores together as build/bundle."""

import json

from qmatlas_core.bundle import write_bundle
from qmatlas_core.descriptors import chemistry, descriptor_named
from qmatlas_core.references import pack_references
from qmatlas_training.workspace import Workspace

_GRAPHS = {"encoder": "map", "decoder": "map", "map_tc": "map_tc", "tc": "tc"}  # and the stage that writes each


def run(workspace: Workspace) -> None:
    targets, hashes = workspace.json("targets/targets"), workspace.data_hashes()
    paths = {role: workspace.build / stage / f"{role}.onnx" for role, stage in _GRAPHS.items()}
    paths |= {
        f"target:{name}": workspace.build / "targets" / f"target{index}.onnx" for index, name in enumerate(targets)
    }
    parts = {role: (path.name, path.read_bytes()) for role, path in paths.items()}
    descriptor = descriptor_named(workspace.settings.features.descriptor)
    details = {
        "name": "qmatlas",
        "version": "unregistered",
        "descriptor": {"name": descriptor.name, "version": descriptor.version},
        "chemistry": chemistry.VERSION,
        "latent": workspace.settings.map.latent,
        "domain": workspace.json("tc/domain"),
        "targets": {name: target["classes"] for name, target in targets.items()},
        "data": {
            dataset.name: {"hash": hashes[dataset.name], "public": dataset.public} for dataset in workspace.datasets
        },
        "metrics": json.loads((workspace.root / "metrics.json").read_bytes()),
    }
    write_bundle(
        workspace.build / "bundle", parts | {"references": ("references.npz", _references(workspace))}, details
    )


def _references(workspace: Workspace) -> bytes:
    labels, table = workspace.table("examples/examples").query("not insulator"), workspace.structures
    placed = labels[labels["training_row"] >= 0]
    # A label belongs to its own structure, and to the observed polymorphs of its composition.
    observed = table["observed"] != 0
    tc = table["key"].map(labels.set_index("key")["tc"]).where(observed)
    tc.loc[placed["training_row"]] = placed["tc"].to_numpy()
    # 3DSC tries a label on several parents, and repeats the corpus where it does not dope.
    repeated = placed["key"].isin(table["key"][(table["dataset"] != "3dsc") & observed])
    kept = (table["dataset"] != "3dsc") | table.index.isin(placed["training_row"][~repeated])
    materials = table[["id", "formula", "key"]].assign(tc=tc.round(3), observed=observed)[kept]
    columns = {name: materials[name].to_numpy() for name in materials} | {"coords": workspace.array("map/coords")[kept]}
    known = labels[["key", "formula", "tc"]].assign(dataset=labels["source"])
    return pack_references(columns, {name: known[name].to_numpy() for name in known})
