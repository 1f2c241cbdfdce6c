# Every field is empty.
nodeSelector: {}
affinity: {}
tolerations: []
topologySpreadConstraints: []
priorityClassName: ""
schedulerName: ""
runtimeClassName: ""
dropInherited: []
