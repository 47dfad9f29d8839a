"""Tc labels: one for each composition, joined to a structure where there is one, and dealt into folds."""

import re

import pandas as pd

from qmatlas_core.files import text_hash
from qmatlas_core.formulas import Composition, chemical_system, composition_key, parse_formula

FOLDS = 5
HIGHEST_TC = 145.0  # K; nothing confirmed at ambient pressure lies above it

_PLAIN = re.compile(r"([A-Z][a-z]?[\d.]*)+")
_UNCLEAR = re.compile(r"O(?![a-z\d.])|[DT](?![a-z])")  # a bare O, OY for O_y, or an isotope, which shifts Tc
_3DSC_ID = re.compile(r"(.+)-MP-([a-z]+-\d+)(-synth_doped)?")


def fold_of(group: str, folds: int = FOLDS) -> int:
    """Deal a chemical system, or any other group, to a fold that no other data can change."""
    return int(text_hash(group), 16) % folds


def label_composition(formula: str) -> Composition | None:
    """Return amounts to three decimals, or None if the formula is not plain or gives oxygen no amount."""
    plain = _PLAIN.fullmatch(formula) and not _UNCLEAR.search(formula)
    amounts = (parse_formula(formula) if plain else None) or {}
    return {symbol: round(amount, 3) for symbol, amount in amounts.items() if round(amount, 3)} or None


def average_labels(reports: pd.DataFrame) -> pd.DataFrame:
    """Turn reports (formula, tc) into a row for each composition: key, formula, tc, system and fold."""
    rows = [
        (composition_key(composition), formula, tc, chemical_system(composition))
        for formula, tc in zip(reports["formula"], reports["tc"], strict=True)
        if (composition := label_composition(formula)) and tc <= HIGHEST_TC
    ]
    table = pd.DataFrame(rows, columns=["key", "formula", "tc", "system"])
    labels = table.groupby("key", as_index=False).agg({"formula": "first", "tc": "mean", "system": "first"})
    return labels.assign(fold=labels["system"].map(fold_of))


def candidate_structures(properties: pd.DataFrame) -> pd.DataFrame:
    """Add key and parent to the properties of the 3DSC structures, and put the benchmark's choice for a key first.

    That is an observed parent, then `mp-` before other prefixes, then the lowest number.
    """
    rows = []
    for id_, observed in zip(properties["id"], properties["observed"], strict=True):
        if (found := _3DSC_ID.fullmatch(id_)) and (composition := label_composition(found[1])):
            prefix, number = found[2].split("-")
            rows.append(((not observed, prefix != "mp", int(number)), id_, composition_key(composition), found[2]))
    return pd.DataFrame([row[1:] for row in sorted(rows)], columns=["id", "key", "parent"]).merge(properties, on="id")


def join_structures(labels: pd.DataFrame, candidates: pd.DataFrame) -> pd.DataFrame:
    """Give each label the first candidate with its key. The labels that get one are the benchmark."""
    return labels.merge(candidates.drop_duplicates("key"), on="key", how="left")
