affinity: {podAffinity: {}}
