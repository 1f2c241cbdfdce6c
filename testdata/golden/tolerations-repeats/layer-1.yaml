# The pod's surplus a goes. Repeats within a layer stay as written.
tolerations:
- {key: a, operator: Exists}
- {key: c, operator: Exists}
- {key: c, operator: Exists}
