# The later value wins, and an empty value is a value.
nodeSelector: {pool: batch, tier: "", disk: ssd}
