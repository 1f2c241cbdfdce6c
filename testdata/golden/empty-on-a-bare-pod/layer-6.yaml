# Shells with nothing in them.
affinity: {nodeAffinity: {}, podAffinity: {}, podAntiAffinity: {}}
