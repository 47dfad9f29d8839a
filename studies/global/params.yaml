dataset: corpus
sample: 1.0  # the share to map; the paper's ABC3 compounds and piezoelectrics are always in

# Subsets that get maps of their own, and by which descriptors.
subsets:
  ABC3: [cartesian, fractional, topology, pair_distances, gnn, xrd, composition_onehot]
  oxides: [composition_onehot, topology]
  elements == 2: [topology]
  elements == 3: [topology]
  elements == 4: [topology]
  elements == 5: [topology]
  elements == 6: [topology]
