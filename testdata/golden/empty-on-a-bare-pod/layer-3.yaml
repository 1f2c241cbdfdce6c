# Every field is null.
nodeSelector: null
affinity: null
tolerations: ~
topologySpreadConstraints:
priorityClassName: null
schedulerName: ~
runtimeClassName:
dropInherited: null
