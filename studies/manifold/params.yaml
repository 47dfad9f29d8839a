# The network and the penalties are those of `map` in the project's params.yaml.
epochs:
  made: 24  # for maps of the observed and the labelled structures
  all: 8  # for maps of the whole corpus
property: tc  # or any numeric column of the data sets, such as band_gap
draws: 10000  # random sets, for a clustering z-score
triples: {any: 2000, second_order: 900}

# Each is predicted by models that saw no label of a compound with all of the elements in `unseen`.
series:
  - {parent: mp-9244, change: "Li:vacancy", x: "0:0.9:19", unseen: [Li, B, C]}
  - {parent: La2CuO4, change: "La:Sr", x: "0:0.4:41", unseen: [La, Sr, Cu, O]}
  - {parent: BaFe2As2, change: "Ba:K", x: "0:1:41", unseen: [Ba, K, Fe, As]}
