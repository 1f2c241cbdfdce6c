# nodeName and schedulingGates are never touched.
dropInherited: [nodeSelector, affinity, tolerations, topologySpreadConstraints, priorityClassName, schedulerName, runtimeClassName]
