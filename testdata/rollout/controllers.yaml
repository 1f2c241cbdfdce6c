# Where the real controllers and scheduler ended, twice, after a change to workloads or a drain.
# A case that package rollout misses is logged, and not recorded.
# To rewrite it: go test ./cluster/rollout -seeds 24 -update, in e2e/.

- name: controllers0/0
  stalls: false
  updated: 1
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers0}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vc6401aa0}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers0}, affinity: &affinity-c240ce {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}]}}}}}}}}
  nodes:
  - {metadata: {name: controllers0-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers0-n0, scenario: controllers0, topology.kubernetes.io/zone: a}}, status: &status-a52acd {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}}
  - {metadata: {name: controllers0-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers0-n1, scenario: controllers0, topology.kubernetes.io/zone: b}}, status: &status-344b1d {allocatable: {cpu: "2", memory: 16Gi, pods: "110"}}}
  - {metadata: {name: controllers0-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers0-n2, scenario: controllers0, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-2, namespace: controllers0, uid: f12da22f, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: &containers-76acb6 [{name: main, image: none, resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers0-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: &tolerations-fdfe25 [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-487e42 {phase: Running, conditions: [{type: Ready, status: "True"}], startTime: "2026-12-30T22:57:01Z", qosClass: Burstable}}
  namespaces:
  - {metadata: {name: controllers0, labels: {kubernetes.io/metadata.name: controllers0, scenario: controllers0}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers0/1
  stalls: false
  updated: 1
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers0}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vb72dbc53}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers0}, affinity: *affinity-c240ce, topologySpreadConstraints: &topologySpreadConstraints-7e3465 [{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}}, strategy: {rollingUpdate: {maxUnavailable: 50%, maxSurge: 30%}}}}}
  nodes:
  - {metadata: {name: controllers0-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers0-n0, scenario: controllers0, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers0-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers0-n1, scenario: controllers0, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  - {metadata: {name: controllers0-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers0-n2, scenario: controllers0, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-2, namespace: controllers0, uid: f12da22f, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers0-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: web-69655646d9-47gmv, namespace: controllers0, uid: de6dc18e, generation: 1, creationTimestamp: "2026-12-30T22:57:12Z", labels: {app: web, pod-template-hash: 69655646d9}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-69655646d9, uid: 71d8edbd, controller: true}]}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vc6401aa0}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers0}, nodeName: controllers0-n0, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-39e075 {phase: Running, conditions: &conditions-81d1db [{type: PodScheduled, status: "True"}, {type: Ready, status: "True"}], startTime: "2026-12-30T22:57:14Z", qosClass: Burstable}}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers0, uid: 73d3d7d5, generation: 1, creationTimestamp: "2026-12-30T22:57:12Z", annotations: &annotations-7d8125 {deployment.kubernetes.io/revision: "1"}}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vc6401aa0}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers0}, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}}}
  - {replicaSet: {metadata: {name: web-69655646d9, namespace: controllers0, uid: 71d8edbd, generation: 1, creationTimestamp: "2026-12-30T22:57:12Z", labels: {app: web, pod-template-hash: 69655646d9}, annotations: {deployment.kubernetes.io/desired-replicas: "1", deployment.kubernetes.io/max-replicas: "2", deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 73d3d7d5, controller: true}]}, spec: {replicas: 1, selector: {matchLabels: {app: web, pod-template-hash: 69655646d9}}, template: {metadata: {labels: {app: web, pod-template-hash: 69655646d9}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vc6401aa0}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers0}, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler}}}, status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}}}
  namespaces:
  - {metadata: {name: controllers0, labels: {kubernetes.io/metadata.name: controllers0, scenario: controllers0}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers1/0
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers1}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v41d971ae}], resources: {requests: {cpu: 250m}}}], nodeSelector: {scenario: controllers1}}}, strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 1}}}}}
  nodes:
  - {metadata: {name: controllers1-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers1-n0, scenario: controllers1, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers1-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers1-n1, scenario: controllers1, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers1-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers1-n2, scenario: controllers1, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers1, uid: eae36276, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: &containers-a9f52d [{name: main, image: none, resources: {requests: {cpu: 1500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers1-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-2, namespace: controllers1, uid: 96f53897, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers1-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  namespaces:
  - {metadata: {name: controllers1, labels: {kubernetes.io/metadata.name: controllers1, scenario: controllers1}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers1/1
  stalls: false
  updated: 2
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers1}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v42a029ae}], resources: {requests: {cpu: 250m}}}], nodeSelector: {scenario: controllers1}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a, b]}]}]}}, podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: other}}, topologyKey: kubernetes.io/hostname}]}}}}}}}
  nodes:
  - {metadata: {name: controllers1-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers1-n0, scenario: controllers1, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers1-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers1-n1, scenario: controllers1, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers1-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers1-n2, scenario: controllers1, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers1, uid: eae36276, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers1-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-2, namespace: controllers1, uid: 96f53897, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers1-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: web-cb6498d47-5k4pc, namespace: controllers1, uid: 229097a1, generation: 1, creationTimestamp: "2026-12-30T22:57:12Z", labels: {app: web, pod-template-hash: cb6498d47}, ownerReferences: &ownerReferences-89d6d8 [{apiVersion: apps/v1, kind: ReplicaSet, name: web-cb6498d47, uid: d77f553a, controller: true}]}, spec: {containers: &containers-ed5234 [{name: main, image: none, env: [{name: VERSION, value: v41d971ae}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers1}, nodeName: controllers1-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-f7b089 {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:57:13Z", qosClass: Burstable}}
  - {metadata: {name: web-cb6498d47-6758b, namespace: controllers1, uid: 726cde8b, generation: 1, creationTimestamp: "2026-12-30T22:57:12Z", labels: {app: web, pod-template-hash: cb6498d47}, ownerReferences: *ownerReferences-89d6d8}, spec: {containers: *containers-ed5234, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers1}, nodeName: controllers1-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-39e075}
  - {metadata: {name: web-cb6498d47-cbnvz, namespace: controllers1, uid: 0172decd, generation: 1, creationTimestamp: "2026-12-30T22:57:12Z", labels: {app: web, pod-template-hash: cb6498d47}, ownerReferences: *ownerReferences-89d6d8}, spec: {containers: *containers-ed5234, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers1}, nodeName: controllers1-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-39e075}
  - {metadata: {name: web-cb6498d47-sgjdz, namespace: controllers1, uid: e25bedc6, generation: 1, creationTimestamp: "2026-12-30T22:57:12Z", labels: {app: web, pod-template-hash: cb6498d47}, ownerReferences: *ownerReferences-89d6d8}, spec: {containers: *containers-ed5234, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers1}, nodeName: controllers1-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-39e075}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers1, uid: f92e9fe1, generation: 1, creationTimestamp: "2026-12-30T22:57:12Z", annotations: *annotations-7d8125}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-ed5234, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers1}, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 0, maxSurge: 1}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: &status-98a1ae {observedGeneration: 1, replicas: 4, updatedReplicas: 4, readyReplicas: 4, availableReplicas: 4}}}
  - {replicaSet: {metadata: {name: web-cb6498d47, namespace: controllers1, uid: d77f553a, generation: 1, creationTimestamp: "2026-12-30T22:57:12Z", labels: {app: web, pod-template-hash: cb6498d47}, annotations: &annotations-095e96 {deployment.kubernetes.io/desired-replicas: "4", deployment.kubernetes.io/max-replicas: "5", deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: f92e9fe1, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: cb6498d47}}, template: {metadata: {labels: {app: web, pod-template-hash: cb6498d47}}, spec: {containers: *containers-ed5234, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers1}, securityContext: {}, schedulerName: default-scheduler}}}, status: &status-5acc78 {replicas: 4, fullyLabeledReplicas: 4, readyReplicas: 4, availableReplicas: 4, observedGeneration: 1}}}
  namespaces:
  - {metadata: {name: controllers1, labels: {kubernetes.io/metadata.name: controllers1, scenario: controllers1}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers2/0
  stalls: false
  updated: 2
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers2}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vf561610b}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers2}, affinity: *affinity-c240ce, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}, strategy: &strategy-fe0f27 {rollingUpdate: {maxUnavailable: 10%, maxSurge: 0}}}}}
  nodes:
  - {metadata: {name: controllers2-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n0, scenario: controllers2, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers2-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n1, scenario: controllers2, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers2-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n2, scenario: controllers2, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers2-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n3, scenario: controllers2, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers2-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n4, scenario: controllers2, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-3, namespace: controllers2, uid: cf14da2b, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: &spec-8ecd94 {containers: &containers-6f5d88 [{name: main, image: none, resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers2-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  namespaces:
  - {metadata: {name: controllers2, labels: {kubernetes.io/metadata.name: controllers2, scenario: controllers2}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers2/1
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers2}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vf561610b}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers2}, affinity: *affinity-c240ce, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}}}}
  nodes:
  - {metadata: {name: controllers2-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n0, scenario: controllers2, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers2-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n1, scenario: controllers2, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers2-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n2, scenario: controllers2, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers2-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n3, scenario: controllers2, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers2-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n4, scenario: controllers2, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-3, namespace: controllers2, uid: cf14da2b, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-8ecd94, status: *status-487e42}
  - {metadata: {name: rival, namespace: controllers2, uid: eb99cf7e, generation: 1, creationTimestamp: "2026-12-30T22:57:57Z", labels: {app: rival}}, spec: {containers: &containers-6c8e66 [{name: main, image: none, resources: {requests: {cpu: 4100m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers2}, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-4f6245 {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}], qosClass: Burstable}}
  - {metadata: {name: web-69bd79cdf7-xjv92, namespace: controllers2, uid: 665c2098, generation: 1, creationTimestamp: "2026-12-30T22:57:10Z", labels: {app: web, pod-template-hash: 69bd79cdf7}, ownerReferences: &ownerReferences-7ef244 [{apiVersion: apps/v1, kind: ReplicaSet, name: web-69bd79cdf7, uid: 2f1b770d, controller: true}]}, spec: &spec-31ea1b {containers: &containers-151c2e [{name: main, image: none, env: [{name: VERSION, value: vf561610b}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers2}, nodeName: controllers2-n0, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-7e3465}, status: &status-9c6be5 {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:57:15Z", qosClass: Burstable}}
  - {metadata: {name: web-69bd79cdf7-zgv4r, namespace: controllers2, uid: dd4d76f3, generation: 1, creationTimestamp: "2026-12-30T22:57:10Z", labels: {app: web, pod-template-hash: 69bd79cdf7}, ownerReferences: *ownerReferences-7ef244}, spec: &spec-2c4164 {containers: *containers-151c2e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers2}, nodeName: controllers2-n3, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-7e3465}, status: *status-f7b089}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers2, uid: d2501e99, generation: 1, creationTimestamp: "2026-12-30T22:57:10Z", annotations: *annotations-7d8125}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-151c2e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers2}, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}, strategy: &strategy-7a844b {type: RollingUpdate, rollingUpdate: {maxUnavailable: 10%, maxSurge: 0}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: &status-8634f6 {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}}}
  - {replicaSet: {metadata: {name: web-69bd79cdf7, namespace: controllers2, uid: 2f1b770d, generation: 1, creationTimestamp: "2026-12-30T22:57:10Z", labels: {app: web, pod-template-hash: 69bd79cdf7}, annotations: &annotations-e9ab95 {deployment.kubernetes.io/desired-replicas: "2", deployment.kubernetes.io/max-replicas: "2", deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d2501e99, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 69bd79cdf7}}, template: {metadata: {labels: {app: web, pod-template-hash: 69bd79cdf7}}, spec: {containers: *containers-151c2e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers2}, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}}, status: &status-6bf654 {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, availableReplicas: 2, observedGeneration: 1}}}
  namespaces:
  - {metadata: {name: controllers2, labels: {kubernetes.io/metadata.name: controllers2, scenario: controllers2}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers2/2
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers2}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v285baf1e}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers2}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}]}}, podAffinity: &podAffinity-9d8cc2 {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]}}, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}}}}
  nodes:
  - {metadata: {name: controllers2-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n0, scenario: controllers2, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers2-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n1, scenario: controllers2, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers2-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n2, scenario: controllers2, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers2-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n3, scenario: controllers2, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers2-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers2-n4, scenario: controllers2, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-3, namespace: controllers2, uid: cf14da2b, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-8ecd94, status: *status-487e42}
  - {metadata: {name: rival, namespace: controllers2, uid: eb99cf7e, generation: 1, creationTimestamp: "2026-12-30T22:57:57Z", labels: {app: rival}}, spec: {containers: *containers-6c8e66, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers2}, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-4f6245}
  - {metadata: {name: web-69bd79cdf7-42l2s, namespace: controllers2, uid: 17af3f70, generation: 1, creationTimestamp: "2026-12-30T22:58:03Z", labels: {app: web, pod-template-hash: 69bd79cdf7}, ownerReferences: *ownerReferences-7ef244}, spec: *spec-31ea1b, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:58:06Z", qosClass: Burstable}}
  - {metadata: {name: web-69bd79cdf7-d9nzp, namespace: controllers2, uid: 93a898d5, generation: 1, creationTimestamp: "2026-12-30T22:58:03Z", labels: {app: web, pod-template-hash: 69bd79cdf7}, ownerReferences: *ownerReferences-7ef244}, spec: *spec-2c4164, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:58:05Z", qosClass: Burstable}}
  - {metadata: {name: web-69bd79cdf7-xjv92, namespace: controllers2, uid: 665c2098, generation: 1, creationTimestamp: "2026-12-30T22:57:10Z", labels: {app: web, pod-template-hash: 69bd79cdf7}, ownerReferences: *ownerReferences-7ef244}, spec: *spec-31ea1b, status: *status-9c6be5}
  - {metadata: {name: web-69bd79cdf7-zgv4r, namespace: controllers2, uid: dd4d76f3, generation: 1, creationTimestamp: "2026-12-30T22:57:10Z", labels: {app: web, pod-template-hash: 69bd79cdf7}, ownerReferences: *ownerReferences-7ef244}, spec: *spec-2c4164, status: *status-f7b089}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers2, uid: d2501e99, generation: 2, creationTimestamp: "2026-12-30T22:57:10Z", annotations: *annotations-7d8125}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-151c2e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers2}, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {observedGeneration: 2, replicas: 4, updatedReplicas: 4, readyReplicas: 4, availableReplicas: 4}}}
  - {replicaSet: {metadata: {name: web-69bd79cdf7, namespace: controllers2, uid: 2f1b770d, generation: 2, creationTimestamp: "2026-12-30T22:57:10Z", labels: {app: web, pod-template-hash: 69bd79cdf7}, annotations: *annotations-095e96, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d2501e99, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 69bd79cdf7}}, template: {metadata: {labels: {app: web, pod-template-hash: 69bd79cdf7}}, spec: {containers: *containers-151c2e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers2}, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}}, status: {replicas: 4, fullyLabeledReplicas: 4, readyReplicas: 4, availableReplicas: 4, observedGeneration: 2}}}
  namespaces:
  - {metadata: {name: controllers2, labels: {kubernetes.io/metadata.name: controllers2, scenario: controllers2}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers3/0
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {daemonSet: {metadata: {name: web, namespace: controllers3}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v339cfe03}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers3}}}}}}
  nodes:
  - {metadata: {name: controllers3-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers3-n0, scenario: controllers3, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers3-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers3-n1, scenario: controllers3, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  - {metadata: {name: controllers3-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers3-n2, scenario: controllers3, topology.kubernetes.io/zone: c}}, spec: {unschedulable: true}, status: *status-a52acd}
  - {metadata: {name: controllers3-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers3-n3, scenario: controllers3, topology.kubernetes.io/zone: a}}, spec: &spec-ec354d {taints: [{key: dedicated, effect: NoSchedule}]}, status: *status-344b1d}
  - {metadata: {name: controllers3-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers3-n4, scenario: controllers3, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers3, uid: d8d29270, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: &spec-34ddcc {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers3-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-1, namespace: controllers3, uid: 6817095c, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: &spec-fd3195 {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers3-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-3, namespace: controllers3, uid: 921ff0d3, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: &spec-2c9bbd {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers3-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  namespaces:
  - {metadata: {name: controllers3, labels: {kubernetes.io/metadata.name: controllers3, scenario: controllers3}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers3/1
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {daemonSet: {metadata: {name: web, namespace: controllers3}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v5d24a4db}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers3}}}}}}
  nodes:
  - {metadata: {name: controllers3-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers3-n0, scenario: controllers3, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers3-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers3-n1, scenario: controllers3, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  - {metadata: {name: controllers3-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers3-n2, scenario: controllers3, topology.kubernetes.io/zone: c}}, spec: {unschedulable: true}, status: *status-a52acd}
  - {metadata: {name: controllers3-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers3-n3, scenario: controllers3, topology.kubernetes.io/zone: a}}, spec: *spec-ec354d, status: *status-344b1d}
  - {metadata: {name: controllers3-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers3-n4, scenario: controllers3, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers3, uid: d8d29270, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-34ddcc, status: *status-487e42}
  - {metadata: {name: other-1, namespace: controllers3, uid: 6817095c, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-fd3195, status: *status-487e42}
  - {metadata: {name: other-3, namespace: controllers3, uid: 921ff0d3, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-2c9bbd, status: *status-487e42}
  - {metadata: {name: web-5q4fm, namespace: controllers3, uid: "843933e9", generation: 1, creationTimestamp: "2026-12-30T22:57:08Z", labels: &labels-64501a {app: web, controller-revision-hash: 78f9fbbf8b, pod-template-generation: "1"}, ownerReferences: &ownerReferences-68d9f4 [{apiVersion: apps/v1, kind: DaemonSet, name: web, uid: a91a144f, controller: true}]}, spec: {containers: &containers-18ed53 [{name: main, image: none, env: [{name: VERSION, value: v339cfe03}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers3}, nodeName: controllers3-n0, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers3-n0]}]}]}}}, schedulerName: default-scheduler, tolerations: &tolerations-86b3cb [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}, {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}, {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}], priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-9c6be5}
  - {metadata: {name: web-87lh2, namespace: controllers3, uid: 9cae368d, generation: 1, creationTimestamp: "2026-12-30T22:57:08Z", labels: *labels-64501a, ownerReferences: *ownerReferences-68d9f4}, spec: {containers: *containers-18ed53, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers3}, nodeName: controllers3-n2, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers3-n2]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-39e075}
  - {metadata: {name: web-h5wk4, namespace: controllers3, uid: 6702dce8, generation: 1, creationTimestamp: "2026-12-30T22:57:08Z", labels: *labels-64501a, ownerReferences: *ownerReferences-68d9f4}, spec: {containers: *containers-18ed53, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers3}, nodeName: controllers3-n1, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers3-n1]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-f7b089}
  - {metadata: {name: web-ttvvm, namespace: controllers3, uid: 3570f25c, generation: 1, creationTimestamp: "2026-12-30T22:57:08Z", labels: *labels-64501a, ownerReferences: *ownerReferences-68d9f4}, spec: {containers: *containers-18ed53, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers3}, nodeName: controllers3-n4, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers3-n4]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-f7b089}
  workloads:
  - {daemonSet: {metadata: {name: web, namespace: controllers3, uid: a91a144f, generation: 1, creationTimestamp: "2026-12-30T22:57:08Z", annotations: &annotations-e96b5b {deprecated.daemonset.template.generation: "1"}}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-18ed53, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers3}, securityContext: {}, schedulerName: default-scheduler}}, updateStrategy: &updateStrategy-eea648 {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, revisionHistoryLimit: 10}, status: {currentNumberScheduled: 4, numberMisscheduled: 0, desiredNumberScheduled: 4, numberReady: 4, observedGeneration: 1, updatedNumberScheduled: 4, numberAvailable: 4}}}
  namespaces:
  - {metadata: {name: controllers3, labels: {kubernetes.io/metadata.name: controllers3, scenario: controllers3}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers3/2
  stalls: true
  updated: 1
  stranded: 1
  applied:
  - {daemonSet: {metadata: {name: web, namespace: controllers3}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v53918568}], resources: {requests: {cpu: 1500m}}}], nodeSelector: {scenario: controllers3}}}}}}
  nodes:
  - {metadata: {name: controllers3-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers3-n0, scenario: controllers3, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers3-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers3-n1, scenario: controllers3, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  - {metadata: {name: controllers3-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers3-n2, scenario: controllers3, topology.kubernetes.io/zone: c}}, spec: {unschedulable: true}, status: *status-a52acd}
  - {metadata: {name: controllers3-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers3-n3, scenario: controllers3, topology.kubernetes.io/zone: a}}, spec: *spec-ec354d, status: *status-344b1d}
  - {metadata: {name: controllers3-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers3-n4, scenario: controllers3, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers3, uid: d8d29270, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-34ddcc, status: *status-487e42}
  - {metadata: {name: other-1, namespace: controllers3, uid: 6817095c, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-fd3195, status: *status-487e42}
  - {metadata: {name: other-3, namespace: controllers3, uid: 921ff0d3, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-2c9bbd, status: *status-487e42}
  - {metadata: {name: web-5xdwl, namespace: controllers3, uid: 03be9387, generation: 1, creationTimestamp: "2026-12-30T22:58:10Z", labels: &labels-c35b99 {app: web, controller-revision-hash: 57fb88c679, pod-template-generation: "2"}, ownerReferences: *ownerReferences-68d9f4}, spec: {containers: &containers-130995 [{name: main, image: none, env: [{name: VERSION, value: v5d24a4db}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers3}, nodeName: controllers3-n1, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers3-n1]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-cbfb24 {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:58:10Z", qosClass: Burstable}}
  - {metadata: {name: web-6558f, namespace: controllers3, uid: b28e157a, generation: 1, creationTimestamp: "2026-12-30T22:58:08Z", labels: *labels-c35b99, ownerReferences: *ownerReferences-68d9f4}, spec: {containers: *containers-130995, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers3}, nodeName: controllers3-n2, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers3-n2]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:58:09Z", qosClass: Burstable}}
  - {metadata: {name: web-889pl, namespace: controllers3, uid: 557a8919, generation: 1, creationTimestamp: "2026-12-30T22:58:09Z", labels: *labels-c35b99, ownerReferences: *ownerReferences-68d9f4}, spec: {containers: *containers-130995, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers3}, nodeName: controllers3-n4, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers3-n4]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-cbfb24}
  - {metadata: {name: web-nhs4b, namespace: controllers3, uid: 70c42333, generation: 1, creationTimestamp: "2026-12-30T22:58:06Z", labels: *labels-c35b99, ownerReferences: *ownerReferences-68d9f4}, spec: {containers: *containers-130995, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers3}, nodeName: controllers3-n0, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers3-n0]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:58:08Z", qosClass: Burstable}}
  workloads:
  - {daemonSet: {metadata: {name: web, namespace: controllers3, uid: a91a144f, generation: 2, creationTimestamp: "2026-12-30T22:57:08Z", annotations: {deprecated.daemonset.template.generation: "2"}}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-130995, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers3}, securityContext: {}, schedulerName: default-scheduler}}, updateStrategy: *updateStrategy-eea648, revisionHistoryLimit: 10}, status: {currentNumberScheduled: 4, numberMisscheduled: 0, desiredNumberScheduled: 4, numberReady: 4, observedGeneration: 2, updatedNumberScheduled: 4, numberAvailable: 4}}}
  namespaces:
  - {metadata: {name: controllers3, labels: {kubernetes.io/metadata.name: controllers3, scenario: controllers3}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers4/0
  stalls: false
  updated: 1
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers4}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v671d330a}], resources: {requests: {cpu: 500m}}}], nodeSelector: {disk: ssd, scenario: controllers4}, affinity: &affinity-b97e6c {podAffinity: *podAffinity-9d8cc2}}}, strategy: *strategy-fe0f27}}}
  nodes:
  - {metadata: {name: controllers4-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers4-n0, scenario: controllers4, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers4-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers4-n1, scenario: controllers4, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers4-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers4-n2, scenario: controllers4, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-1, namespace: controllers4, uid: 1f0ac7e1, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers4-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  namespaces:
  - {metadata: {name: controllers4, labels: {kubernetes.io/metadata.name: controllers4, scenario: controllers4}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers4/1
  stalls: true
  updated: 1
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers4}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v40668888}], resources: {requests: {cpu: 500m}}}], nodeSelector: {disk: ssd, scenario: controllers4}, affinity: *affinity-b97e6c, topologySpreadConstraints: &topologySpreadConstraints-05675e [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}}, strategy: {type: Recreate}}}}
  nodes:
  - {metadata: {name: controllers4-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers4-n0, scenario: controllers4, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers4-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers4-n1, scenario: controllers4, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers4-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers4-n2, scenario: controllers4, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-1, namespace: controllers4, uid: 1f0ac7e1, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers4-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: web-7fcb46c9f6-hks9c, namespace: controllers4, uid: 30102be4, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 7fcb46c9f6}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7fcb46c9f6, uid: aefc9703, controller: true}]}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v671d330a}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {disk: ssd, scenario: controllers4}, nodeName: controllers4-n0, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-39e075}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers4, uid: 1af8bac4, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", annotations: *annotations-7d8125}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v671d330a}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {disk: ssd, scenario: controllers4}, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler}}, strategy: *strategy-7a844b, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}}}
  - {replicaSet: {metadata: {name: web-7fcb46c9f6, namespace: controllers4, uid: aefc9703, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 7fcb46c9f6}, annotations: {deployment.kubernetes.io/desired-replicas: "1", deployment.kubernetes.io/max-replicas: "1", deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 1af8bac4, controller: true}]}, spec: {replicas: 1, selector: {matchLabels: {app: web, pod-template-hash: 7fcb46c9f6}}, template: {metadata: {labels: {app: web, pod-template-hash: 7fcb46c9f6}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v671d330a}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {disk: ssd, scenario: controllers4}, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler}}}, status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}}}
  namespaces:
  - {metadata: {name: controllers4, labels: {kubernetes.io/metadata.name: controllers4, scenario: controllers4}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers5/0
  stalls: false
  updated: 3
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers5}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vf3ed5b23}], resources: {requests: {cpu: 1500m}}}], nodeSelector: {scenario: controllers5}, affinity: &affinity-29352e {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a, b]}]}]}}}}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers5-web}}], serviceName: "", podManagementPolicy: Parallel}}}
  nodes:
  - {metadata: {name: controllers5-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers5-n0, scenario: controllers5, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers5-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers5-n1, scenario: controllers5, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  - {metadata: {name: controllers5-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers5-n2, scenario: controllers5, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers5-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers5-n3, scenario: controllers5, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-2, namespace: controllers5, uid: 8d2f8a3f, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers5-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-3, namespace: controllers5, uid: 5662e599, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers5-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  namespaces:
  - {metadata: {name: controllers5, labels: {kubernetes.io/metadata.name: controllers5, scenario: controllers5}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers5-web, labels: {scenario: controllers5}}, provisioner: kubernetes.io/no-provisioner, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers5-web0, labels: {scenario: controllers5}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Retain, storageClassName: controllers5-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers5-n0]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: controllers5-web1, labels: {scenario: controllers5}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Retain, storageClassName: controllers5-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers5-n1]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: controllers5-web2, labels: {scenario: controllers5}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Retain, storageClassName: controllers5-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers5-n2]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: controllers5-web3, labels: {scenario: controllers5}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Retain, storageClassName: controllers5-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers5-n3]}]}]}}}, status: {phase: Available}}
- name: controllers5/1
  stalls: false
  updated: 3
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers5}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v473987a3}], resources: {requests: {cpu: 1500m}}}], nodeSelector: {disk: ssd, scenario: controllers5}, affinity: *affinity-29352e}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers5-web}}], serviceName: "", podManagementPolicy: Parallel}}}
  nodes:
  - {metadata: {name: controllers5-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers5-n0, scenario: controllers5, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers5-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers5-n1, scenario: controllers5, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  - {metadata: {name: controllers5-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers5-n2, scenario: controllers5, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers5-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers5-n3, scenario: controllers5, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-2, namespace: controllers5, uid: 8d2f8a3f, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers5-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-3, namespace: controllers5, uid: 5662e599, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers5-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: web-0, namespace: controllers5, uid: e8af4522, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-fd55c6d4f, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: &ownerReferences-c1126c [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 79c63c34, controller: true}]}, spec: {volumes: &volumes-9f6ee8 [{name: web, persistentVolumeClaim: {claimName: web-web-0}}], containers: &containers-c83a40 [{name: main, image: none, env: [{name: VERSION, value: vf3ed5b23}], resources: {requests: {cpu: 1500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers5}, nodeName: controllers5-n0, securityContext: {}, hostname: web-0, affinity: *affinity-29352e, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:57:16Z", qosClass: Burstable}}
  - {metadata: {name: web-1, namespace: controllers5, uid: 8be96d59, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, apps.kubernetes.io/pod-index: "1", controller-revision-hash: web-fd55c6d4f, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: *ownerReferences-c1126c}, spec: {volumes: &volumes-a20ec1 [{name: web, persistentVolumeClaim: {claimName: web-web-1}}], containers: *containers-c83a40, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers5}, nodeName: controllers5-n3, securityContext: {}, hostname: web-1, affinity: *affinity-29352e, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-f7b089}
  - {metadata: {name: web-2, namespace: controllers5, uid: 6046f530, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, apps.kubernetes.io/pod-index: "2", controller-revision-hash: web-fd55c6d4f, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: *ownerReferences-c1126c}, spec: {volumes: &volumes-e5aebb [{name: web, persistentVolumeClaim: {claimName: web-web-2}}], containers: *containers-c83a40, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers5}, nodeName: controllers5-n1, securityContext: {}, hostname: web-2, affinity: *affinity-29352e, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-39e075}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers5, uid: 79c63c34, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z"}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-c83a40, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers5}, securityContext: {}, affinity: *affinity-29352e, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers5-web, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: "", podManagementPolicy: Parallel, updateStrategy: &updateStrategy-c297ab {type: RollingUpdate, rollingUpdate: {partition: 0}}, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: &persistentVolumeClaimRetentionPolicy-a7f9c0 {whenDeleted: Retain, whenScaled: Retain}}, status: {observedGeneration: 1, replicas: 3, readyReplicas: 3, currentReplicas: 3, updatedReplicas: 3, currentRevision: web-fd55c6d4f, updateRevision: web-fd55c6d4f, collisionCount: 0, availableReplicas: 3}}}
  namespaces:
  - {metadata: {name: controllers5, labels: {kubernetes.io/metadata.name: controllers5, scenario: controllers5}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers5-web, labels: {scenario: controllers5}}, provisioner: kubernetes.io/no-provisioner, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers5-web0, labels: {scenario: controllers5}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers5, name: web-web-0}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers5-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers5-n0]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: controllers5-web1, labels: {scenario: controllers5}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers5, name: web-web-2}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers5-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers5-n1]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: controllers5-web2, labels: {scenario: controllers5}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Retain, storageClassName: controllers5-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers5-n2]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: controllers5-web3, labels: {scenario: controllers5}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers5, name: web-web-1}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers5-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers5-n3]}]}]}}}, status: {phase: Bound}}
  claims:
  - {metadata: {name: web-web-0, namespace: controllers5, uid: f57aa8e4, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web}, annotations: &annotations-0a6b8d {pv.kubernetes.io/bind-completed: "yes"}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers5-web0, storageClassName: controllers5-web, volumeMode: Filesystem}, status: &status-d4602e {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}}
  - {metadata: {name: web-web-1, namespace: controllers5, uid: 04194eba, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web}, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers5-web3, storageClassName: controllers5-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-2, namespace: controllers5, uid: 3dd93fe6, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web}, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers5-web1, storageClassName: controllers5-web, volumeMode: Filesystem}, status: *status-d4602e}
- name: controllers6/0
  stalls: true
  updated: 2
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers6}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v540f3dde}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers6}, topologySpreadConstraints: *topologySpreadConstraints-05675e}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers6-web}}], serviceName: "", updateStrategy: {rollingUpdate: {partition: 2}}}}}
  nodes:
  - {metadata: {name: controllers6-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers6-n0, scenario: controllers6, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers6-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers6-n1, scenario: controllers6, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers6-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers6-n2, scenario: controllers6, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers6-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers6-n3, scenario: controllers6, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  namespaces:
  - {metadata: {name: controllers6, labels: {kubernetes.io/metadata.name: controllers6, scenario: controllers6}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers6-web, labels: {scenario: controllers6}}, provisioner: kubernetes.io/no-provisioner, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers6-web1, labels: {scenario: controllers6}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Retain, storageClassName: controllers6-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers6-n1]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: controllers6-web2, labels: {scenario: controllers6}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], persistentVolumeReclaimPolicy: Retain, storageClassName: controllers6-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers6-n2]}]}]}}}, status: {phase: Available}}
- name: controllers6/1
  stalls: true
  updated: 0
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers6}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vf6541e65}], resources: {requests: {cpu: 1500m}}}], nodeSelector: {scenario: controllers6}, topologySpreadConstraints: *topologySpreadConstraints-05675e}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers6-web}}], serviceName: "", updateStrategy: {type: RollingUpdate}}}}
  nodes:
  - {metadata: {name: controllers6-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers6-n0, scenario: controllers6, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers6-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers6-n1, scenario: controllers6, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers6-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers6-n2, scenario: controllers6, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers6-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers6-n3, scenario: controllers6, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: web-0, namespace: controllers6, uid: f7496afc, generation: 1, creationTimestamp: "2026-12-30T22:57:08Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-b4bbf7858, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: &ownerReferences-7f2fcb [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 6109543b, controller: true}]}, spec: {volumes: *volumes-9f6ee8, containers: &containers-2dd841 [{name: main, image: none, env: [{name: VERSION, value: v540f3dde}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers6}, nodeName: controllers6-n1, securityContext: {}, hostname: web-0, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-05675e}, status: *status-f7b089}
  - {metadata: {name: web-1, namespace: controllers6, uid: 71f46640, generation: 1, creationTimestamp: "2026-12-30T22:57:13Z", labels: {app: web, apps.kubernetes.io/pod-index: "1", controller-revision-hash: web-b4bbf7858, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: *ownerReferences-7f2fcb}, spec: {volumes: *volumes-a20ec1, containers: *containers-2dd841, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers6}, nodeName: controllers6-n2, securityContext: {}, hostname: web-1, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-05675e}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:57:16Z", qosClass: Burstable}}
  - {metadata: {name: web-2, namespace: controllers6, uid: 5ea96618, generation: 1, creationTimestamp: "2026-12-30T22:57:16Z", labels: {app: web, apps.kubernetes.io/pod-index: "2", controller-revision-hash: web-b4bbf7858, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: *ownerReferences-7f2fcb}, spec: {volumes: *volumes-e5aebb, containers: *containers-2dd841, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers6}, securityContext: {}, hostname: web-2, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-05675e}, status: *status-4f6245}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers6, uid: 6109543b, generation: 1, creationTimestamp: "2026-12-30T22:57:08Z"}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-2dd841, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers6}, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: *topologySpreadConstraints-05675e}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers6-web, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: "", podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 2}}, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 1, replicas: 3, readyReplicas: 2, currentReplicas: 3, updatedReplicas: 3, currentRevision: web-b4bbf7858, updateRevision: web-b4bbf7858, collisionCount: 0, availableReplicas: 2}}}
  namespaces:
  - {metadata: {name: controllers6, labels: {kubernetes.io/metadata.name: controllers6, scenario: controllers6}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers6-web, labels: {scenario: controllers6}}, provisioner: kubernetes.io/no-provisioner, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers6-web1, labels: {scenario: controllers6}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers6, name: web-web-0}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers6-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers6-n1]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: controllers6-web2, labels: {scenario: controllers6}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers6, name: web-web-1}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers6-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [controllers6-n2]}]}]}}}, status: {phase: Bound}}
  claims:
  - {metadata: {name: web-web-0, namespace: controllers6, uid: c77457a6, creationTimestamp: "2026-12-30T22:57:08Z", labels: {app: web}, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers6-web1, storageClassName: controllers6-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-1, namespace: controllers6, uid: 247fcc92, creationTimestamp: "2026-12-30T22:57:13Z", labels: {app: web}, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers6-web2, storageClassName: controllers6-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-2, namespace: controllers6, uid: 7cee7f8e, creationTimestamp: "2026-12-30T22:57:16Z", labels: {app: web}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers6-web, volumeMode: Filesystem}, status: {phase: Pending}}
- name: controllers7/0
  stalls: true
  updated: 2
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers7}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v6bea6979}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers7}, topologySpreadConstraints: &topologySpreadConstraints-d57de3 [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [controller-revision-hash]}]}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers7-web}}], serviceName: "", updateStrategy: {type: RollingUpdate}}}}
  nodes:
  - {metadata: {name: controllers7-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers7-n0, scenario: controllers7, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers7-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers7-n1, scenario: controllers7, topology.kubernetes.io/zone: b}}, spec: {unschedulable: true}, status: *status-344b1d}
  - {metadata: {name: controllers7-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers7-n2, scenario: controllers7, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers7-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers7-n3, scenario: controllers7, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-2, namespace: controllers7, uid: ebbbbc64, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers7-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-3, namespace: controllers7, uid: fbcf9d4e, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers7-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  namespaces:
  - {metadata: {name: controllers7, labels: {kubernetes.io/metadata.name: controllers7, scenario: controllers7}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers7-web, labels: {scenario: controllers7}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
- name: controllers7/1
  stalls: true
  updated: 0
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers7}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v63860301}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers7}, affinity: *affinity-c240ce, topologySpreadConstraints: *topologySpreadConstraints-d57de3}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers7-web}}], serviceName: "", updateStrategy: {type: RollingUpdate}}}}
  nodes:
  - {metadata: {name: controllers7-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers7-n0, scenario: controllers7, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers7-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers7-n1, scenario: controllers7, topology.kubernetes.io/zone: b}}, spec: {unschedulable: true}, status: *status-344b1d}
  - {metadata: {name: controllers7-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers7-n2, scenario: controllers7, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers7-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers7-n3, scenario: controllers7, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-2, namespace: controllers7, uid: ebbbbc64, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers7-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-3, namespace: controllers7, uid: fbcf9d4e, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers7-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: web-0, namespace: controllers7, uid: a4126b60, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-5bb765d565, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: &ownerReferences-58916b [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: ffbf6fb0, controller: true}]}, spec: {volumes: *volumes-9f6ee8, containers: &containers-47798d [{name: main, image: none, env: [{name: VERSION, value: v6bea6979}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers7}, nodeName: controllers7-n0, securityContext: {}, hostname: web-0, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: &topologySpreadConstraints-8ae5ef [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}, matchExpressions: [{key: controller-revision-hash, operator: In, values: [web-5bb765d565]}]}, matchLabelKeys: [controller-revision-hash]}]}, status: &status-0c0dc3 {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:57:17Z", qosClass: Burstable}}
  - {metadata: {name: web-1, namespace: controllers7, uid: c3500977, generation: 1, creationTimestamp: "2026-12-30T22:57:17Z", labels: {app: web, apps.kubernetes.io/pod-index: "1", controller-revision-hash: web-5bb765d565, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: *ownerReferences-58916b}, spec: {volumes: *volumes-a20ec1, containers: *containers-47798d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers7}, nodeName: controllers7-n2, securityContext: {}, hostname: web-1, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-8ae5ef}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:57:18Z", qosClass: Burstable}}
  - {metadata: {name: web-2, namespace: controllers7, uid: e10d3f4f, generation: 1, creationTimestamp: "2026-12-30T22:57:18Z", labels: {app: web, apps.kubernetes.io/pod-index: "2", controller-revision-hash: web-5bb765d565, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: *ownerReferences-58916b}, spec: {volumes: *volumes-e5aebb, containers: *containers-47798d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers7}, securityContext: {}, hostname: web-2, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-8ae5ef}, status: *status-4f6245}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers7, uid: ffbf6fb0, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z"}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-47798d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers7}, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: *topologySpreadConstraints-d57de3}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers7-web, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: "", podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate}, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 1, replicas: 3, readyReplicas: 2, currentReplicas: 3, updatedReplicas: 3, currentRevision: web-5bb765d565, updateRevision: web-5bb765d565, collisionCount: 0, availableReplicas: 2}}}
  namespaces:
  - {metadata: {name: controllers7, labels: {kubernetes.io/metadata.name: controllers7, scenario: controllers7}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers7-web, labels: {scenario: controllers7}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers7-web-web-0, labels: {scenario: controllers7}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers7, name: web-web-0}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers7-web, volumeMode: Filesystem, nodeAffinity: &nodeAffinity-5c2c2a {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: controllers7-web-web-1, labels: {scenario: controllers7}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers7, name: web-web-1}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers7-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [c]}]}]}}}, status: {phase: Bound}}
  claims:
  - {metadata: {name: web-web-0, namespace: controllers7, uid: 8070afcf, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers7-n0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers7-web-web-0, storageClassName: controllers7-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-1, namespace: controllers7, uid: 48cc36ca, creationTimestamp: "2026-12-30T22:57:17Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers7-n2}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers7-web-web-1, storageClassName: controllers7-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-2, namespace: controllers7, uid: 464646be, creationTimestamp: "2026-12-30T22:57:18Z", labels: {app: web}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers7-web, volumeMode: Filesystem}, status: {phase: Pending}}
- name: controllers8/0
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers8}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: ve49d7902}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers8}}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers8-web}}], serviceName: "", podManagementPolicy: Parallel, updateStrategy: {type: OnDelete}}}}
  nodes:
  - {metadata: {name: controllers8-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers8-n0, scenario: controllers8, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers8-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers8-n1, scenario: controllers8, topology.kubernetes.io/zone: b}}, spec: *spec-ec354d, status: *status-344b1d}
  - {metadata: {name: controllers8-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers8-n2, scenario: controllers8, topology.kubernetes.io/zone: c}}, spec: *spec-ec354d, status: *status-344b1d}
  - {metadata: {name: controllers8-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers8-n3, scenario: controllers8, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers8-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers8-n4, scenario: controllers8, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-0, namespace: controllers8, uid: 5734fffd, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers8-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  namespaces:
  - {metadata: {name: controllers8, labels: {kubernetes.io/metadata.name: controllers8, scenario: controllers8}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers8-web, labels: {scenario: controllers8}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
- name: controllers8/1
  stalls: true
  updated: 0
  stranded: 1
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers8}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v6c0f488c}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers8}, affinity: &affinity-7b3d29 {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b, c]}]}]}}}}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers8-web}}], serviceName: "", podManagementPolicy: Parallel, updateStrategy: {rollingUpdate: {partition: 1}}}}}
  nodes:
  - {metadata: {name: controllers8-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers8-n0, scenario: controllers8, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers8-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers8-n1, scenario: controllers8, topology.kubernetes.io/zone: b}}, spec: *spec-ec354d, status: *status-344b1d}
  - {metadata: {name: controllers8-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers8-n2, scenario: controllers8, topology.kubernetes.io/zone: c}}, spec: *spec-ec354d, status: *status-344b1d}
  - {metadata: {name: controllers8-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers8-n3, scenario: controllers8, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers8-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers8-n4, scenario: controllers8, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-0, namespace: controllers8, uid: 5734fffd, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers8-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: web-0, namespace: controllers8, uid: 1bb9de83, generation: 1, creationTimestamp: "2026-12-30T22:57:13Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-7594b4995d, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: &ownerReferences-bb9e10 [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 003224f4, controller: true}]}, spec: {volumes: *volumes-9f6ee8, containers: &containers-b2255b [{name: main, image: none, env: [{name: VERSION, value: ve49d7902}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers8}, nodeName: controllers8-n3, securityContext: {}, hostname: web-0, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-0c0dc3}
  - {metadata: {name: web-1, namespace: controllers8, uid: 7b1b99d1, generation: 1, creationTimestamp: "2026-12-30T22:57:13Z", labels: {app: web, apps.kubernetes.io/pod-index: "1", controller-revision-hash: web-7594b4995d, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: *ownerReferences-bb9e10}, spec: {volumes: *volumes-a20ec1, containers: *containers-b2255b, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers8}, nodeName: controllers8-n0, securityContext: {}, hostname: web-1, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-0c0dc3}
  - {metadata: {name: web-2, namespace: controllers8, uid: 9b25e85e, generation: 1, creationTimestamp: "2026-12-30T22:57:13Z", labels: {app: web, apps.kubernetes.io/pod-index: "2", controller-revision-hash: web-7594b4995d, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: *ownerReferences-bb9e10}, spec: {volumes: *volumes-e5aebb, containers: *containers-b2255b, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers8}, nodeName: controllers8-n4, securityContext: {}, hostname: web-2, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-0c0dc3}
  - {metadata: {name: web-3, namespace: controllers8, uid: 5cce554b, generation: 1, creationTimestamp: "2026-12-30T22:57:13Z", labels: {app: web, apps.kubernetes.io/pod-index: "3", controller-revision-hash: web-7594b4995d, statefulset.kubernetes.io/pod-name: web-3}, ownerReferences: *ownerReferences-bb9e10}, spec: {volumes: [{name: web, persistentVolumeClaim: {claimName: web-web-3}}], containers: *containers-b2255b, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers8}, nodeName: controllers8-n3, securityContext: {}, hostname: web-3, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-0c0dc3}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers8, uid: 003224f4, generation: 1, creationTimestamp: "2026-12-30T22:57:12Z"}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-b2255b, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers8}, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers8-web, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: "", podManagementPolicy: Parallel, updateStrategy: {type: OnDelete}, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 1, replicas: 4, readyReplicas: 4, currentReplicas: 4, updatedReplicas: 4, currentRevision: web-7594b4995d, updateRevision: web-7594b4995d, collisionCount: 0, availableReplicas: 4}}}
  namespaces:
  - {metadata: {name: controllers8, labels: {kubernetes.io/metadata.name: controllers8, scenario: controllers8}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers8-web, labels: {scenario: controllers8}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers8-web-web-0, labels: {scenario: controllers8}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers8, name: web-web-0}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers8-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  - {metadata: {name: controllers8-web-web-1, labels: {scenario: controllers8}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers8, name: web-web-1}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers8-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  - {metadata: {name: controllers8-web-web-2, labels: {scenario: controllers8}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers8, name: web-web-2}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers8-web, volumeMode: Filesystem, nodeAffinity: &nodeAffinity-65a116 {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: controllers8-web-web-3, labels: {scenario: controllers8}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers8, name: web-web-3}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers8-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  claims:
  - {metadata: {name: web-web-0, namespace: controllers8, uid: 6c223ef8, creationTimestamp: "2026-12-30T22:57:13Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers8-n3}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers8-web-web-0, storageClassName: controllers8-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-1, namespace: controllers8, uid: 7d74f2df, creationTimestamp: "2026-12-30T22:57:13Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers8-n0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers8-web-web-1, storageClassName: controllers8-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-2, namespace: controllers8, uid: f8f66015, creationTimestamp: "2026-12-30T22:57:13Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers8-n4}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers8-web-web-2, storageClassName: controllers8-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-3, namespace: controllers8, uid: 0a63aa6a, creationTimestamp: "2026-12-30T22:57:13Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers8-n3}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers8-web-web-3, storageClassName: controllers8-web, volumeMode: Filesystem}, status: *status-d4602e}
- name: controllers9/0
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers9}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v1f6408ad}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers9}, affinity: *affinity-b97e6c}}, strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 100%}}}}}
  nodes:
  - {metadata: {name: controllers9-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers9-n0, scenario: controllers9, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers9-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers9-n1, scenario: controllers9, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers9-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers9-n2, scenario: controllers9, topology.kubernetes.io/zone: c}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers9-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers9-n3, scenario: controllers9, topology.kubernetes.io/zone: a}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers9-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers9-n4, scenario: controllers9, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-1, namespace: controllers9, uid: 2a3e5078, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: &spec-f1064a {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers9-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  namespaces:
  - {metadata: {name: controllers9, labels: {kubernetes.io/metadata.name: controllers9, scenario: controllers9}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers9/1
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers9}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v1f6408ad}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers9}, affinity: *affinity-b97e6c}}, strategy: {type: Recreate}}}}
  nodes:
  - {metadata: {name: controllers9-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers9-n0, scenario: controllers9, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers9-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers9-n1, scenario: controllers9, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers9-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers9-n2, scenario: controllers9, topology.kubernetes.io/zone: c}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers9-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers9-n3, scenario: controllers9, topology.kubernetes.io/zone: a}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers9-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers9-n4, scenario: controllers9, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-1, namespace: controllers9, uid: 2a3e5078, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-f1064a, status: *status-487e42}
  - {metadata: {name: web-85bd49d6dc-bqnrg, namespace: controllers9, uid: 81d04c9c, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 85bd49d6dc}, ownerReferences: &ownerReferences-9823aa [{apiVersion: apps/v1, kind: ReplicaSet, name: web-85bd49d6dc, uid: aa9f7ea2, controller: true}]}, spec: &spec-4a98c0 {containers: &containers-4ccf05 [{name: main, image: none, env: [{name: VERSION, value: v1f6408ad}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers9}, nodeName: controllers9-n4, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-39e075}
  - {metadata: {name: web-85bd49d6dc-cgzq8, namespace: controllers9, uid: 8eda8803, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 85bd49d6dc}, ownerReferences: *ownerReferences-9823aa}, spec: *spec-4a98c0, status: *status-39e075}
  - {metadata: {name: web-85bd49d6dc-dbrr2, namespace: controllers9, uid: 057a53e1, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 85bd49d6dc}, ownerReferences: *ownerReferences-9823aa}, spec: {containers: *containers-4ccf05, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers9}, nodeName: controllers9-n1, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-9c6be5}
  - {metadata: {name: web-85bd49d6dc-kpv69, namespace: controllers9, uid: b7d0eee7, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 85bd49d6dc}, ownerReferences: *ownerReferences-9823aa}, spec: *spec-4a98c0, status: *status-9c6be5}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers9, uid: "42126685", generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", annotations: *annotations-7d8125}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-4ccf05, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers9}, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 0, maxSurge: 100%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: *status-98a1ae}}
  - {replicaSet: {metadata: {name: web-85bd49d6dc, namespace: controllers9, uid: aa9f7ea2, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 85bd49d6dc}, annotations: {deployment.kubernetes.io/desired-replicas: "4", deployment.kubernetes.io/max-replicas: "8", deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: "42126685", controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 85bd49d6dc}}, template: {metadata: {labels: {app: web, pod-template-hash: 85bd49d6dc}}, spec: {containers: *containers-4ccf05, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers9}, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler}}}, status: *status-5acc78}}
  namespaces:
  - {metadata: {name: controllers9, labels: {kubernetes.io/metadata.name: controllers9, scenario: controllers9}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers9/2
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers9}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v1f6408ad}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers9}, affinity: *affinity-b97e6c}}, strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 100%}}}}}
  nodes:
  - {metadata: {name: controllers9-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers9-n0, scenario: controllers9, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers9-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers9-n1, scenario: controllers9, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers9-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers9-n2, scenario: controllers9, topology.kubernetes.io/zone: c}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers9-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers9-n3, scenario: controllers9, topology.kubernetes.io/zone: a}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers9-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers9-n4, scenario: controllers9, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-1, namespace: controllers9, uid: 2a3e5078, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-f1064a, status: *status-487e42}
  - {metadata: {name: web-85bd49d6dc-bqnrg, namespace: controllers9, uid: 81d04c9c, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 85bd49d6dc}, ownerReferences: *ownerReferences-9823aa}, spec: *spec-4a98c0, status: *status-39e075}
  - {metadata: {name: web-85bd49d6dc-cgzq8, namespace: controllers9, uid: 8eda8803, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 85bd49d6dc}, ownerReferences: *ownerReferences-9823aa}, spec: *spec-4a98c0, status: *status-39e075}
  - {metadata: {name: web-85bd49d6dc-dbrr2, namespace: controllers9, uid: 057a53e1, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 85bd49d6dc}, ownerReferences: *ownerReferences-9823aa}, spec: {containers: *containers-4ccf05, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers9}, nodeName: controllers9-n1, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-9c6be5}
  - {metadata: {name: web-85bd49d6dc-kpv69, namespace: controllers9, uid: b7d0eee7, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 85bd49d6dc}, ownerReferences: *ownerReferences-9823aa}, spec: *spec-4a98c0, status: *status-9c6be5}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers9, uid: "42126685", generation: 2, creationTimestamp: "2026-12-30T22:57:09Z", annotations: *annotations-7d8125}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-4ccf05, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers9}, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler}}, strategy: {type: Recreate}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {observedGeneration: 2, replicas: 4, updatedReplicas: 4, readyReplicas: 4, availableReplicas: 4}}}
  - {replicaSet: {metadata: {name: web-85bd49d6dc, namespace: controllers9, uid: aa9f7ea2, generation: 1, creationTimestamp: "2026-12-30T22:57:09Z", labels: {app: web, pod-template-hash: 85bd49d6dc}, annotations: {deployment.kubernetes.io/desired-replicas: "4", deployment.kubernetes.io/max-replicas: "8", deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: "42126685", controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 85bd49d6dc}}, template: {metadata: {labels: {app: web, pod-template-hash: 85bd49d6dc}}, spec: {containers: *containers-4ccf05, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers9}, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler}}}, status: *status-5acc78}}
  namespaces:
  - {metadata: {name: controllers9, labels: {kubernetes.io/metadata.name: controllers9, scenario: controllers9}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers10/0
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {daemonSet: {metadata: {name: web, namespace: controllers10}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v82bc8ab1}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers10}}}}}}
  nodes:
  - {metadata: {name: controllers10-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers10-n0, scenario: controllers10, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers10-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers10-n1, scenario: controllers10, topology.kubernetes.io/zone: b}}, spec: &spec-21dfc2 {taints: [{key: dedicated, effect: NoExecute}]}, status: *status-a52acd}
  - {metadata: {name: controllers10-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers10-n2, scenario: controllers10, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers10-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers10-n3, scenario: controllers10, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers10-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers10-n4, scenario: controllers10, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers10, uid: cf0e3b8a, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: &spec-30066c {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers10-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-1, namespace: controllers10, uid: fcd10c9d, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: &spec-f9ea35 {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers10-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-2, namespace: controllers10, uid: 9b28d191, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: &spec-b216e4 {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers10-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-3, namespace: controllers10, uid: f88ed79d, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: &spec-94b550 {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers10-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  - {metadata: {name: other-4, namespace: controllers10, uid: f7e38795, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: &spec-84a3d4 {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers10-n4, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  namespaces:
  - {metadata: {name: controllers10, labels: {kubernetes.io/metadata.name: controllers10, scenario: controllers10}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers10/1
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {daemonSet: {metadata: {name: web, namespace: controllers10}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, ports: [{hostPort: 80, containerPort: 80}], env: [{name: VERSION, value: v6ac146fd}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers10}}}}}}
  nodes:
  - {metadata: {name: controllers10-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers10-n0, scenario: controllers10, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers10-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers10-n1, scenario: controllers10, topology.kubernetes.io/zone: b}}, spec: *spec-21dfc2, status: *status-a52acd}
  - {metadata: {name: controllers10-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers10-n2, scenario: controllers10, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers10-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers10-n3, scenario: controllers10, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers10-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers10-n4, scenario: controllers10, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers10, uid: cf0e3b8a, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-30066c, status: *status-487e42}
  - {metadata: {name: other-1, namespace: controllers10, uid: fcd10c9d, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-f9ea35, status: *status-487e42}
  - {metadata: {name: other-2, namespace: controllers10, uid: 9b28d191, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-b216e4, status: *status-487e42}
  - {metadata: {name: other-3, namespace: controllers10, uid: f88ed79d, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-94b550, status: *status-487e42}
  - {metadata: {name: other-4, namespace: controllers10, uid: f7e38795, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-84a3d4, status: *status-487e42}
  - {metadata: {name: web-8zxhg, namespace: controllers10, uid: 26371d54, generation: 1, creationTimestamp: "2026-12-30T22:57:07Z", labels: &labels-1b96d9 {app: web, controller-revision-hash: 86d467775c, pod-template-generation: "1"}, ownerReferences: &ownerReferences-df2418 [{apiVersion: apps/v1, kind: DaemonSet, name: web, uid: 67f28738, controller: true}]}, spec: {containers: &containers-c0e3e8 [{name: main, image: none, env: [{name: VERSION, value: v82bc8ab1}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers10}, nodeName: controllers10-n4, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers10-n4]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-9c6be5}
  - {metadata: {name: web-lmnvp, namespace: controllers10, uid: deb3cf7a, generation: 1, creationTimestamp: "2026-12-30T22:57:07Z", labels: *labels-1b96d9, ownerReferences: *ownerReferences-df2418}, spec: {containers: *containers-c0e3e8, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers10}, nodeName: controllers10-n3, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers10-n3]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-39e075}
  - {metadata: {name: web-qnzkf, namespace: controllers10, uid: 1e730cf1, generation: 1, creationTimestamp: "2026-12-30T22:57:07Z", labels: *labels-1b96d9, ownerReferences: *ownerReferences-df2418}, spec: {containers: *containers-c0e3e8, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers10}, nodeName: controllers10-n2, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers10-n2]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-9c6be5}
  - {metadata: {name: web-tpndk, namespace: controllers10, uid: f3dc188a, generation: 1, creationTimestamp: "2026-12-30T22:57:07Z", labels: *labels-1b96d9, ownerReferences: *ownerReferences-df2418}, spec: {containers: *containers-c0e3e8, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers10}, nodeName: controllers10-n0, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers10-n0]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-f7b089}
  workloads:
  - {daemonSet: {metadata: {name: web, namespace: controllers10, uid: 67f28738, generation: 1, creationTimestamp: "2026-12-30T22:57:07Z", annotations: *annotations-e96b5b}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-c0e3e8, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers10}, securityContext: {}, schedulerName: default-scheduler}}, updateStrategy: *updateStrategy-eea648, revisionHistoryLimit: 10}, status: {currentNumberScheduled: 4, numberMisscheduled: 0, desiredNumberScheduled: 4, numberReady: 4, observedGeneration: 1, updatedNumberScheduled: 4, numberAvailable: 4}}}
  namespaces:
  - {metadata: {name: controllers10, labels: {kubernetes.io/metadata.name: controllers10, scenario: controllers10}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers10/2
  stalls: false
  updated: 3
  stranded: 0
  applied:
  - {daemonSet: {metadata: {name: web, namespace: controllers10}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, ports: [{hostPort: 80, containerPort: 80}], env: [{name: VERSION, value: v3419f2c6}], resources: {requests: {cpu: "1"}}}], nodeSelector: {disk: ssd, scenario: controllers10}}}}}}
  nodes:
  - {metadata: {name: controllers10-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers10-n0, scenario: controllers10, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers10-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers10-n1, scenario: controllers10, topology.kubernetes.io/zone: b}}, spec: *spec-21dfc2, status: *status-a52acd}
  - {metadata: {name: controllers10-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers10-n2, scenario: controllers10, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers10-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers10-n3, scenario: controllers10, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers10-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers10-n4, scenario: controllers10, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers10, uid: cf0e3b8a, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-30066c, status: *status-487e42}
  - {metadata: {name: other-1, namespace: controllers10, uid: fcd10c9d, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-f9ea35, status: *status-487e42}
  - {metadata: {name: other-2, namespace: controllers10, uid: 9b28d191, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-b216e4, status: *status-487e42}
  - {metadata: {name: other-3, namespace: controllers10, uid: f88ed79d, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-94b550, status: *status-487e42}
  - {metadata: {name: other-4, namespace: controllers10, uid: f7e38795, generation: 1, creationTimestamp: "2026-12-30T22:56:59Z", labels: {app: other}}, spec: *spec-84a3d4, status: *status-487e42}
  - {metadata: {name: web-4gdm6, namespace: controllers10, uid: 10624d36, generation: 1, creationTimestamp: "2026-12-30T22:58:06Z", labels: &labels-99673b {app: web, controller-revision-hash: 7fb6d657b4, pod-template-generation: "2"}, ownerReferences: *ownerReferences-df2418}, spec: {containers: &containers-e242a3 [{name: main, image: none, ports: [{hostPort: 80, containerPort: 80, protocol: TCP}], env: [{name: VERSION, value: v6ac146fd}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers10}, nodeName: controllers10-n2, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers10-n2]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:58:08Z", qosClass: Burstable}}
  - {metadata: {name: web-c8mpx, namespace: controllers10, uid: 4729f96d, generation: 1, creationTimestamp: "2026-12-30T22:58:10Z", labels: *labels-99673b, ownerReferences: *ownerReferences-df2418}, spec: {containers: *containers-e242a3, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers10}, nodeName: controllers10-n3, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers10-n3]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-cbfb24}
  - {metadata: {name: web-k5tx9, namespace: controllers10, uid: 43e998e8, generation: 1, creationTimestamp: "2026-12-30T22:58:08Z", labels: *labels-99673b, ownerReferences: *ownerReferences-df2418}, spec: {containers: *containers-e242a3, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers10}, nodeName: controllers10-n0, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers10-n0]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T22:58:09Z", qosClass: Burstable}}
  - {metadata: {name: web-ltnbb, namespace: controllers10, uid: 41e4eb65, generation: 1, creationTimestamp: "2026-12-30T22:58:09Z", labels: *labels-99673b, ownerReferences: *ownerReferences-df2418}, spec: {containers: *containers-e242a3, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers10}, nodeName: controllers10-n4, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers10-n4]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-cbfb24}
  workloads:
  - {daemonSet: {metadata: {name: web, namespace: controllers10, uid: 67f28738, generation: 2, creationTimestamp: "2026-12-30T22:57:07Z", annotations: {deprecated.daemonset.template.generation: "2"}}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-e242a3, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers10}, securityContext: {}, schedulerName: default-scheduler}}, updateStrategy: *updateStrategy-eea648, revisionHistoryLimit: 10}, status: {currentNumberScheduled: 4, numberMisscheduled: 0, desiredNumberScheduled: 4, numberReady: 4, observedGeneration: 2, updatedNumberScheduled: 4, numberAvailable: 4}}}
  namespaces:
  - {metadata: {name: controllers10, labels: {kubernetes.io/metadata.name: controllers10, scenario: controllers10}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers11/0
  stalls: false
  updated: 1
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers11}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v482bf3cc}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers11}, affinity: *affinity-b97e6c}}, volumeClaimTemplates: &volumeClaimTemplates-87dd06 [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers11-web}}], serviceName: ""}}}
  nodes:
  - {metadata: {name: controllers11-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers11-n0, scenario: controllers11, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers11-n1, scenario: controllers11, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers11-n2, scenario: controllers11, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers11-n3, scenario: controllers11, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n4, labels: {disk: hdd, kubernetes.io/hostname: controllers11-n4, scenario: controllers11, topology.kubernetes.io/zone: b}}, spec: *spec-ec354d, status: *status-344b1d}
  pods:
  - {metadata: {name: other-3, namespace: controllers11, uid: "61523296", generation: 1, creationTimestamp: "2026-12-30T22:57:00Z", labels: {app: other}}, spec: &spec-10ebdc {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers11-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-487e42}
  namespaces:
  - {metadata: {name: controllers11, labels: {kubernetes.io/metadata.name: controllers11, scenario: controllers11}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers11-web, labels: {scenario: controllers11}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
- name: controllers11/1
  stalls: false
  updated: 0
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers11}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v580edc3b}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers11}, affinity: &affinity-777150 {podAffinity: *podAffinity-9d8cc2, podAntiAffinity: &podAntiAffinity-50df80 {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}, topologySpreadConstraints: *topologySpreadConstraints-05675e}}, volumeClaimTemplates: *volumeClaimTemplates-87dd06, serviceName: "", updateStrategy: {rollingUpdate: {partition: 2}}}}}
  nodes:
  - {metadata: {name: controllers11-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers11-n0, scenario: controllers11, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers11-n1, scenario: controllers11, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers11-n2, scenario: controllers11, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers11-n3, scenario: controllers11, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n4, labels: {disk: hdd, kubernetes.io/hostname: controllers11-n4, scenario: controllers11, topology.kubernetes.io/zone: b}}, spec: *spec-ec354d, status: *status-344b1d}
  pods:
  - {metadata: {name: other-3, namespace: controllers11, uid: "61523296", generation: 1, creationTimestamp: "2026-12-30T22:57:00Z", labels: {app: other}}, spec: *spec-10ebdc, status: *status-487e42}
  - {metadata: {name: web-0, namespace: controllers11, uid: c9cd9c34, generation: 1, creationTimestamp: "2026-12-30T22:57:08Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-5b894b8747, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: b9190114, controller: true}]}, spec: {volumes: *volumes-9f6ee8, containers: [{name: main, image: none, env: [{name: VERSION, value: v482bf3cc}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers11}, nodeName: controllers11-n0, securityContext: {}, hostname: web-0, affinity: *affinity-b97e6c, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-0c0dc3}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers11, uid: b9190114, generation: 1, creationTimestamp: "2026-12-30T22:57:08Z"}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v482bf3cc}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers11}, securityContext: {}, affinity: *affinity-b97e6c, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers11-web, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: "", podManagementPolicy: OrderedReady, updateStrategy: *updateStrategy-c297ab, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: web-5b894b8747, updateRevision: web-5b894b8747, collisionCount: 0, availableReplicas: 1}}}
  namespaces:
  - {metadata: {name: controllers11, labels: {kubernetes.io/metadata.name: controllers11, scenario: controllers11}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers11-web, labels: {scenario: controllers11}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers11-web-web-0, labels: {scenario: controllers11}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers11, name: web-web-0}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers11-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  claims:
  - {metadata: {name: web-web-0, namespace: controllers11, uid: 053f08a7, creationTimestamp: "2026-12-30T22:57:08Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers11-n0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers11-web-web-0, storageClassName: controllers11-web, volumeMode: Filesystem}, status: *status-d4602e}
- name: controllers11/2
  stalls: false
  updated: 1
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers11}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vcab5bf19}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers11}, affinity: *affinity-777150, topologySpreadConstraints: *topologySpreadConstraints-05675e}}, volumeClaimTemplates: *volumeClaimTemplates-87dd06, serviceName: ""}}}
  nodes:
  - {metadata: {name: controllers11-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers11-n0, scenario: controllers11, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers11-n1, scenario: controllers11, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers11-n2, scenario: controllers11, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers11-n3, scenario: controllers11, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers11-n4, labels: {disk: hdd, kubernetes.io/hostname: controllers11-n4, scenario: controllers11, topology.kubernetes.io/zone: b}}, spec: *spec-ec354d, status: *status-344b1d}
  pods:
  - {metadata: {name: other-3, namespace: controllers11, uid: "61523296", generation: 1, creationTimestamp: "2026-12-30T22:57:00Z", labels: {app: other}}, spec: *spec-10ebdc, status: *status-487e42}
  - {metadata: {name: web-0, namespace: controllers11, uid: c9cd9c34, generation: 1, creationTimestamp: "2026-12-30T22:57:08Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-5b894b8747, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: b9190114, controller: true}]}, spec: {volumes: *volumes-9f6ee8, containers: [{name: main, image: none, env: [{name: VERSION, value: v482bf3cc}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers11}, nodeName: controllers11-n0, securityContext: {}, hostname: web-0, affinity: *affinity-b97e6c, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-0c0dc3}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers11, uid: b9190114, generation: 2, creationTimestamp: "2026-12-30T22:57:08Z"}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v580edc3b}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers11}, securityContext: {}, affinity: *affinity-777150, schedulerName: default-scheduler, topologySpreadConstraints: *topologySpreadConstraints-05675e}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers11-web, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: "", podManagementPolicy: OrderedReady, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 2}}, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 2, replicas: 1, readyReplicas: 1, currentReplicas: 1, currentRevision: web-5b894b8747, updateRevision: web-65c677dc9b, collisionCount: 0, availableReplicas: 1}}}
  namespaces:
  - {metadata: {name: controllers11, labels: {kubernetes.io/metadata.name: controllers11, scenario: controllers11}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers11-web, labels: {scenario: controllers11}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers11-web-web-0, labels: {scenario: controllers11}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers11, name: web-web-0}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers11-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  claims:
  - {metadata: {name: web-web-0, namespace: controllers11, uid: 053f08a7, creationTimestamp: "2026-12-30T22:57:08Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers11-n0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers11-web-web-0, storageClassName: controllers11-web, volumeMode: Filesystem}, status: *status-d4602e}
- name: controllers12/0
  stalls: false
  updated: 3
  stranded: 0
  applied:
  - {daemonSet: {metadata: {name: web, namespace: controllers12}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: ve2278899}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers12}, affinity: *affinity-7b3d29}}}}}
  nodes:
  - {metadata: {name: controllers12-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers12-n0, scenario: controllers12, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers12-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers12-n1, scenario: controllers12, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers12-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers12-n2, scenario: controllers12, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers12-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers12-n3, scenario: controllers12, topology.kubernetes.io/zone: a}}, spec: {unschedulable: true}, status: *status-a52acd}
  - {metadata: {name: controllers12-n4, labels: {disk: hdd, kubernetes.io/hostname: controllers12-n4, scenario: controllers12, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers12, uid: 5dbe9d72, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers12-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-a1ef07 {phase: Running, conditions: [{type: Ready, status: "True"}], startTime: "2026-12-30T22:59:59Z", qosClass: Burstable}}
  - {metadata: {name: other-1, namespace: controllers12, uid: 995b3666, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers12-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-3, namespace: controllers12, uid: 9fa08a78, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers12-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers12, labels: {kubernetes.io/metadata.name: controllers12, scenario: controllers12}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers12/1
  stalls: false
  updated: 3
  stranded: 0
  applied:
  - {daemonSet: {metadata: {name: web, namespace: controllers12}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: ve2278899}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers12}, affinity: *affinity-7b3d29}}, updateStrategy: {type: OnDelete}}}}
  nodes:
  - {metadata: {name: controllers12-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers12-n0, scenario: controllers12, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers12-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers12-n1, scenario: controllers12, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers12-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers12-n2, scenario: controllers12, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers12-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers12-n3, scenario: controllers12, topology.kubernetes.io/zone: a}}, spec: {unschedulable: true}, status: *status-a52acd}
  - {metadata: {name: controllers12-n4, labels: {disk: hdd, kubernetes.io/hostname: controllers12-n4, scenario: controllers12, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers12, uid: 5dbe9d72, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers12-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-1, namespace: controllers12, uid: 995b3666, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers12-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-3, namespace: controllers12, uid: 9fa08a78, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers12-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: web-7fztz, namespace: controllers12, uid: a843e286, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: &labels-a76114 {app: web, controller-revision-hash: 577ccc749, pod-template-generation: "1"}, ownerReferences: &ownerReferences-ab43f6 [{apiVersion: apps/v1, kind: DaemonSet, name: web, uid: 7335108b, controller: true}]}, spec: {containers: &containers-b8bbd9 [{name: main, image: none, env: [{name: VERSION, value: ve2278899}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers12}, nodeName: controllers12-n1, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers12-n1]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-a2ec45 {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T23:00:15Z", qosClass: Burstable}}
  - {metadata: {name: web-j7nzn, namespace: controllers12, uid: 96ace382, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: *labels-a76114, ownerReferences: *ownerReferences-ab43f6}, spec: {containers: *containers-b8bbd9, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers12}, nodeName: controllers12-n4, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers12-n4]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a2ec45}
  - {metadata: {name: web-skml7, namespace: controllers12, uid: 6b904ea8, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: *labels-a76114, ownerReferences: *ownerReferences-ab43f6}, spec: {containers: *containers-b8bbd9, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers12}, nodeName: controllers12-n2, securityContext: {}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [controllers12-n2]}]}]}}}, schedulerName: default-scheduler, tolerations: *tolerations-86b3cb, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T23:00:17Z", qosClass: Burstable}}
  workloads:
  - {daemonSet: {metadata: {name: web, namespace: controllers12, uid: 7335108b, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", annotations: *annotations-e96b5b}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-b8bbd9, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers12}, securityContext: {}, affinity: *affinity-7b3d29, schedulerName: default-scheduler}}, updateStrategy: *updateStrategy-eea648, revisionHistoryLimit: 10}, status: {currentNumberScheduled: 3, numberMisscheduled: 0, desiredNumberScheduled: 3, numberReady: 3, observedGeneration: 1, updatedNumberScheduled: 3, numberAvailable: 3}}}
  namespaces:
  - {metadata: {name: controllers12, labels: {kubernetes.io/metadata.name: controllers12, scenario: controllers12}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers13/0
  stalls: false
  updated: 2
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers13}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v186fc7e3}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers13}}}, strategy: {type: Recreate}}}}
  nodes:
  - {metadata: {name: controllers13-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers13-n0, scenario: controllers13, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers13-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers13-n1, scenario: controllers13, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers13-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers13-n2, scenario: controllers13, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers13-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers13-n3, scenario: controllers13, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-1, namespace: controllers13, uid: e84ec5df, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers13-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-2, namespace: controllers13, uid: b96ddfc6, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers13-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers13, labels: {kubernetes.io/metadata.name: controllers13, scenario: controllers13}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers13/1
  stalls: false
  updated: 2
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers13}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v3456822e}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers13}, affinity: &affinity-ffb46d {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: topology.kubernetes.io/zone}]}}}}}}}
  nodes:
  - {metadata: {name: controllers13-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers13-n0, scenario: controllers13, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers13-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers13-n1, scenario: controllers13, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers13-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers13-n2, scenario: controllers13, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers13-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers13-n3, scenario: controllers13, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-1, namespace: controllers13, uid: e84ec5df, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers13-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-2, namespace: controllers13, uid: b96ddfc6, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers13-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: web-674978ff5f-7twf8, namespace: controllers13, uid: c988a297, generation: 1, creationTimestamp: "2026-12-30T23:00:11Z", labels: {app: web, pod-template-hash: 674978ff5f}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-674978ff5f, uid: e497de72, controller: true}]}, spec: {containers: &containers-93a8d3 [{name: main, image: none, env: [{name: VERSION, value: v186fc7e3}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers13}, nodeName: controllers13-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-d0d10c {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T23:00:18Z", qosClass: Burstable}}
  - {metadata: {name: web-674978ff5f-l598c, namespace: controllers13, uid: 0d9a4074, generation: 1, creationTimestamp: "2026-12-30T23:00:11Z", labels: {app: web, pod-template-hash: 674978ff5f}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-674978ff5f, uid: e497de72, controller: true}]}, spec: {containers: *containers-93a8d3, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers13}, nodeName: controllers13-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-9701f3 {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T23:00:16Z", qosClass: Burstable}}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers13, uid: 081b1b53, generation: 1, creationTimestamp: "2026-12-30T23:00:11Z", annotations: *annotations-7d8125}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-93a8d3, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers13}, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: Recreate}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: *status-8634f6}}
  - {replicaSet: {metadata: {name: web-674978ff5f, namespace: controllers13, uid: e497de72, generation: 1, creationTimestamp: "2026-12-30T23:00:11Z", labels: {app: web, pod-template-hash: 674978ff5f}, annotations: *annotations-e9ab95, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 081b1b53, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 674978ff5f}}, template: {metadata: {labels: {app: web, pod-template-hash: 674978ff5f}}, spec: {containers: *containers-93a8d3, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers13}, securityContext: {}, schedulerName: default-scheduler}}}, status: *status-6bf654}}
  namespaces:
  - {metadata: {name: controllers13, labels: {kubernetes.io/metadata.name: controllers13, scenario: controllers13}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers14/0
  stalls: false
  updated: 2
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers14}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v5c2bc8f9}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers14}, affinity: *affinity-c240ce}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers14-web}}], serviceName: ""}}}
  nodes:
  - {metadata: {name: controllers14-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers14-n0, scenario: controllers14, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers14-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers14-n1, scenario: controllers14, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers14-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers14-n2, scenario: controllers14, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers14-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers14-n3, scenario: controllers14, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-1, namespace: controllers14, uid: 9f681700, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers14-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers14, labels: {kubernetes.io/metadata.name: controllers14, scenario: controllers14}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers14-web, labels: {scenario: controllers14}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
- name: controllers14/1
  stalls: false
  updated: 2
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers14}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v5c2bc8f9}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers14}, affinity: *affinity-c240ce}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers14-web}}], serviceName: "", updateStrategy: {rollingUpdate: {partition: 2}}}}}
  nodes:
  - {metadata: {name: controllers14-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers14-n0, scenario: controllers14, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers14-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers14-n1, scenario: controllers14, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers14-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers14-n2, scenario: controllers14, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers14-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers14-n3, scenario: controllers14, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-1, namespace: controllers14, uid: 9f681700, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers14-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: rival, namespace: controllers14, uid: aded397b, generation: 1, creationTimestamp: "2026-12-30T23:01:02Z", labels: {app: rival}}, spec: {containers: *containers-6c8e66, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers14}, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-4f6245}
  - {metadata: {name: web-0, namespace: controllers14, uid: 1794c576, generation: 1, creationTimestamp: "2026-12-30T23:00:13Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-55544d5499, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 7dc44613, controller: true}]}, spec: {volumes: *volumes-9f6ee8, containers: &containers-8d4cb7 [{name: main, image: none, env: [{name: VERSION, value: v5c2bc8f9}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers14}, nodeName: controllers14-n0, securityContext: {}, hostname: web-0, affinity: *affinity-c240ce, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T23:00:21Z", qosClass: Burstable}}
  - {metadata: {name: web-1, namespace: controllers14, uid: a45861ca, generation: 1, creationTimestamp: "2026-12-30T23:00:21Z", labels: {app: web, apps.kubernetes.io/pod-index: "1", controller-revision-hash: web-55544d5499, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 7dc44613, controller: true}]}, spec: {volumes: *volumes-a20ec1, containers: *containers-8d4cb7, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers14}, nodeName: controllers14-n3, securityContext: {}, hostname: web-1, affinity: *affinity-c240ce, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-9eeb54 {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T23:00:22Z", qosClass: Burstable}}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers14, uid: 7dc44613, generation: 1, creationTimestamp: "2026-12-30T23:00:13Z"}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-8d4cb7, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers14}, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers14-web, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: "", podManagementPolicy: OrderedReady, updateStrategy: *updateStrategy-c297ab, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 1, replicas: 2, readyReplicas: 2, currentReplicas: 2, updatedReplicas: 2, currentRevision: web-55544d5499, updateRevision: web-55544d5499, collisionCount: 0, availableReplicas: 2}}}
  namespaces:
  - {metadata: {name: controllers14, labels: {kubernetes.io/metadata.name: controllers14, scenario: controllers14}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers14-web, labels: {scenario: controllers14}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers14-web-web-0, labels: {scenario: controllers14}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers14, name: web-web-0}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers14-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  - {metadata: {name: controllers14-web-web-1, labels: {scenario: controllers14}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers14, name: web-web-1}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers14-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  claims:
  - {metadata: {name: web-web-0, namespace: controllers14, uid: aa7b9798, creationTimestamp: "2026-12-30T23:00:13Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers14-n0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers14-web-web-0, storageClassName: controllers14-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-1, namespace: controllers14, uid: cd0420c8, creationTimestamp: "2026-12-30T23:00:21Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers14-n3}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers14-web-web-1, storageClassName: controllers14-web, volumeMode: Filesystem}, status: *status-d4602e}
- name: controllers15/0
  stalls: false
  updated: 3
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers15}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v3d04983f}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers15}}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers15-web}}], serviceName: "", podManagementPolicy: Parallel, updateStrategy: {type: RollingUpdate}}}}
  nodes:
  - {metadata: {name: controllers15-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers15-n0, scenario: controllers15, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers15-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers15-n1, scenario: controllers15, topology.kubernetes.io/zone: b}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers15-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers15-n2, scenario: controllers15, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers15-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers15-n3, scenario: controllers15, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-1, namespace: controllers15, uid: 894bdfcb, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers15-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-2, namespace: controllers15, uid: 5186890e, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers15-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers15, labels: {kubernetes.io/metadata.name: controllers15, scenario: controllers15}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers15-web, labels: {scenario: controllers15}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
- name: controllers15/1
  stalls: false
  updated: 0
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers15}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vb5627a83}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers15}}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers15-web}}], serviceName: "", podManagementPolicy: Parallel, updateStrategy: {type: OnDelete}}}}
  nodes:
  - {metadata: {name: controllers15-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers15-n0, scenario: controllers15, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers15-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers15-n1, scenario: controllers15, topology.kubernetes.io/zone: b}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers15-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers15-n2, scenario: controllers15, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers15-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers15-n3, scenario: controllers15, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-1, namespace: controllers15, uid: 894bdfcb, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers15-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-2, namespace: controllers15, uid: 5186890e, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers15-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: web-0, namespace: controllers15, uid: 9123d129, generation: 1, creationTimestamp: "2026-12-30T23:00:06Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-5c8d8dcd96, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: &ownerReferences-0a0a0c [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 227e032c, controller: true}]}, spec: {volumes: *volumes-9f6ee8, containers: &containers-72be66 [{name: main, image: none, env: [{name: VERSION, value: v3d04983f}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers15}, nodeName: controllers15-n0, securityContext: {}, hostname: web-0, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-0e8d72 {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T23:00:20Z", qosClass: Burstable}}
  - {metadata: {name: web-1, namespace: controllers15, uid: 28fd8132, generation: 1, creationTimestamp: "2026-12-30T23:00:06Z", labels: {app: web, apps.kubernetes.io/pod-index: "1", controller-revision-hash: web-5c8d8dcd96, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: *ownerReferences-0a0a0c}, spec: {volumes: *volumes-a20ec1, containers: *containers-72be66, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers15}, nodeName: controllers15-n3, securityContext: {}, hostname: web-1, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-0e8d72}
  - {metadata: {name: web-2, namespace: controllers15, uid: efb17136, generation: 1, creationTimestamp: "2026-12-30T23:00:06Z", labels: {app: web, apps.kubernetes.io/pod-index: "2", controller-revision-hash: web-5c8d8dcd96, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: *ownerReferences-0a0a0c}, spec: {volumes: *volumes-e5aebb, containers: *containers-72be66, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers15}, nodeName: controllers15-n2, securityContext: {}, hostname: web-2, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-0e8d72}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers15, uid: 227e032c, generation: 1, creationTimestamp: "2026-12-30T23:00:06Z"}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-72be66, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers15}, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers15-web, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: "", podManagementPolicy: Parallel, updateStrategy: {type: RollingUpdate}, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 1, replicas: 3, readyReplicas: 3, currentReplicas: 3, updatedReplicas: 3, currentRevision: web-5c8d8dcd96, updateRevision: web-5c8d8dcd96, collisionCount: 0, availableReplicas: 3}}}
  namespaces:
  - {metadata: {name: controllers15, labels: {kubernetes.io/metadata.name: controllers15, scenario: controllers15}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers15-web, labels: {scenario: controllers15}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers15-web-web-0, labels: {scenario: controllers15}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers15, name: web-web-0}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers15-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  - {metadata: {name: controllers15-web-web-1, labels: {scenario: controllers15}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers15, name: web-web-1}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers15-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  - {metadata: {name: controllers15-web-web-2, labels: {scenario: controllers15}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers15, name: web-web-2}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers15-web, volumeMode: Filesystem, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [c]}]}]}}}, status: {phase: Bound}}
  claims:
  - {metadata: {name: web-web-0, namespace: controllers15, uid: 1a5788fe, creationTimestamp: "2026-12-30T23:00:06Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers15-n0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers15-web-web-0, storageClassName: controllers15-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-1, namespace: controllers15, uid: 2485bb7e, creationTimestamp: "2026-12-30T23:00:06Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers15-n3}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers15-web-web-1, storageClassName: controllers15-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-2, namespace: controllers15, uid: c194988d, creationTimestamp: "2026-12-30T23:00:06Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers15-n2}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers15-web-web-2, storageClassName: controllers15-web, volumeMode: Filesystem}, status: *status-d4602e}
- name: controllers16/0
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers16}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vc3b9c2c7}], resources: {requests: {cpu: 250m}}}], nodeSelector: {scenario: controllers16}, affinity: *affinity-7b3d29, tolerations: [{key: dedicated, operator: Exists}]}}, strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 1}}}}}
  nodes:
  - {metadata: {name: controllers16-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers16-n0, scenario: controllers16, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers16-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers16-n1, scenario: controllers16, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers16-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers16-n2, scenario: controllers16, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-0, namespace: controllers16, uid: b167194c, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: &spec-4315ad {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers16-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers16, labels: {kubernetes.io/metadata.name: controllers16, scenario: controllers16}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers16/1
  stalls: true
  updated: 0
  stranded: 1
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers16}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v10cf40a0}], resources: {requests: {cpu: 250m}}}], nodeSelector: &nodeSelector-a24384 {disk: ssd, scenario: controllers16}, affinity: &affinity-2b22ae {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b, c]}]}]}}, podAntiAffinity: *podAntiAffinity-50df80}, tolerations: [{key: dedicated, operator: Exists}]}}, strategy: {rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}}}}
  nodes:
  - {metadata: {name: controllers16-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers16-n0, scenario: controllers16, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers16-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers16-n1, scenario: controllers16, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers16-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers16-n2, scenario: controllers16, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-0, namespace: controllers16, uid: b167194c, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: *spec-4315ad, status: *status-a1ef07}
  - {metadata: {name: web-79dfcd64d5-6pqcc, namespace: controllers16, uid: "09068426", generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, pod-template-hash: 79dfcd64d5}, ownerReferences: &ownerReferences-b8d130 [{apiVersion: apps/v1, kind: ReplicaSet, name: web-79dfcd64d5, uid: 46f3d128, controller: true}]}, spec: &spec-d19796 {containers: &containers-019e6c [{name: main, image: none, env: [{name: VERSION, value: vc3b9c2c7}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers16}, nodeName: controllers16-n1, securityContext: {}, affinity: *affinity-7b3d29, schedulerName: default-scheduler, tolerations: &tolerations-93ee9b [{key: dedicated, operator: Exists}, {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}], priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: &status-755a9c {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T23:00:19Z", qosClass: Burstable}}
  - {metadata: {name: web-79dfcd64d5-8qjrd, namespace: controllers16, uid: 7835d3be, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, pod-template-hash: 79dfcd64d5}, ownerReferences: *ownerReferences-b8d130}, spec: &spec-544300 {containers: *containers-019e6c, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers16}, nodeName: controllers16-n2, securityContext: {}, affinity: *affinity-7b3d29, schedulerName: default-scheduler, tolerations: *tolerations-93ee9b, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-d0d10c}
  - {metadata: {name: web-79dfcd64d5-lgb4p, namespace: controllers16, uid: 91830a90, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, pod-template-hash: 79dfcd64d5}, ownerReferences: *ownerReferences-b8d130}, spec: *spec-d19796, status: *status-755a9c}
  - {metadata: {name: web-79dfcd64d5-zvmnd, namespace: controllers16, uid: bb7b97d9, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, pod-template-hash: 79dfcd64d5}, ownerReferences: *ownerReferences-b8d130}, spec: *spec-544300, status: *status-a2ec45}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers16, uid: cd241eee, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", annotations: *annotations-7d8125}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-019e6c, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers16}, securityContext: {}, affinity: *affinity-7b3d29, schedulerName: default-scheduler, tolerations: [{key: dedicated, operator: Exists}]}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 0, maxSurge: 1}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: *status-98a1ae}}
  - {replicaSet: {metadata: {name: web-79dfcd64d5, namespace: controllers16, uid: 46f3d128, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, pod-template-hash: 79dfcd64d5}, annotations: *annotations-095e96, ownerReferences: &ownerReferences-524f31 [{apiVersion: apps/v1, kind: Deployment, name: web, uid: cd241eee, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 79dfcd64d5}}, template: {metadata: {labels: {app: web, pod-template-hash: 79dfcd64d5}}, spec: {containers: *containers-019e6c, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers16}, securityContext: {}, affinity: *affinity-7b3d29, schedulerName: default-scheduler, tolerations: [{key: dedicated, operator: Exists}]}}}, status: *status-5acc78}}
  namespaces:
  - {metadata: {name: controllers16, labels: {kubernetes.io/metadata.name: controllers16, scenario: controllers16}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers16/2
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers16}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vc3b9c2c7}], resources: {requests: {cpu: 250m}}}], nodeSelector: {scenario: controllers16}, affinity: *affinity-7b3d29, tolerations: [{key: dedicated, operator: Exists}]}}, strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 1}}}}}
  nodes:
  - {metadata: {name: controllers16-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers16-n0, scenario: controllers16, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers16-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers16-n1, scenario: controllers16, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers16-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers16-n2, scenario: controllers16, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-0, namespace: controllers16, uid: b167194c, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: *spec-4315ad, status: *status-a1ef07}
  - {metadata: {name: web-5f5fb689c5-9fjfj, namespace: controllers16, uid: 078a8c13, generation: 1, creationTimestamp: "2026-12-30T23:01:07Z", labels: {app: web, pod-template-hash: 5f5fb689c5}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5f5fb689c5, uid: 05ff7d7b, controller: true}]}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v10cf40a0}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: *nodeSelector-a24384, securityContext: {}, affinity: *affinity-2b22ae, schedulerName: default-scheduler, tolerations: *tolerations-93ee9b, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-4f6245}
  - {metadata: {name: web-79dfcd64d5-8qjrd, namespace: controllers16, uid: 7835d3be, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, pod-template-hash: 79dfcd64d5}, ownerReferences: *ownerReferences-b8d130}, spec: *spec-544300, status: *status-d0d10c}
  - {metadata: {name: web-79dfcd64d5-lgb4p, namespace: controllers16, uid: 91830a90, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, pod-template-hash: 79dfcd64d5}, ownerReferences: *ownerReferences-b8d130}, spec: *spec-d19796, status: *status-755a9c}
  - {metadata: {name: web-79dfcd64d5-zvmnd, namespace: controllers16, uid: bb7b97d9, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, pod-template-hash: 79dfcd64d5}, ownerReferences: *ownerReferences-b8d130}, spec: *spec-544300, status: *status-a2ec45}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers16, uid: cd241eee, generation: 2, creationTimestamp: "2026-12-30T23:00:14Z", annotations: {deployment.kubernetes.io/revision: "2"}}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v10cf40a0}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: *nodeSelector-a24384, securityContext: {}, affinity: *affinity-2b22ae, schedulerName: default-scheduler, tolerations: [{key: dedicated, operator: Exists}]}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {observedGeneration: 2, replicas: 4, updatedReplicas: 1, readyReplicas: 3, availableReplicas: 3, unavailableReplicas: 1}}}
  - {replicaSet: {metadata: {name: web-5f5fb689c5, namespace: controllers16, uid: 05ff7d7b, generation: 2, creationTimestamp: "2026-12-30T23:01:07Z", labels: {app: web, pod-template-hash: 5f5fb689c5}, annotations: {deployment.kubernetes.io/desired-replicas: "4", deployment.kubernetes.io/max-replicas: "4", deployment.kubernetes.io/revision: "2"}, ownerReferences: *ownerReferences-524f31}, spec: {replicas: 1, selector: {matchLabels: {app: web, pod-template-hash: 5f5fb689c5}}, template: {metadata: {labels: {app: web, pod-template-hash: 5f5fb689c5}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v10cf40a0}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: *nodeSelector-a24384, securityContext: {}, affinity: *affinity-2b22ae, schedulerName: default-scheduler, tolerations: [{key: dedicated, operator: Exists}]}}}, status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 2}}}
  - {replicaSet: {metadata: {name: web-79dfcd64d5, namespace: controllers16, uid: 46f3d128, generation: 2, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, pod-template-hash: 79dfcd64d5}, annotations: {deployment.kubernetes.io/desired-replicas: "4", deployment.kubernetes.io/max-replicas: "4", deployment.kubernetes.io/revision: "1"}, ownerReferences: *ownerReferences-524f31}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 79dfcd64d5}}, template: {metadata: {labels: {app: web, pod-template-hash: 79dfcd64d5}}, spec: {containers: *containers-019e6c, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers16}, securityContext: {}, affinity: *affinity-7b3d29, schedulerName: default-scheduler, tolerations: [{key: dedicated, operator: Exists}]}}}, status: {replicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, availableReplicas: 3, observedGeneration: 2}}}
  namespaces:
  - {metadata: {name: controllers16, labels: {kubernetes.io/metadata.name: controllers16, scenario: controllers16}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers17/0
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers17}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v970d50b4}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers17}}}, serviceName: "", podManagementPolicy: Parallel}}}
  nodes:
  - {metadata: {name: controllers17-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers17-n0, scenario: controllers17, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers17-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers17-n1, scenario: controllers17, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers17-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers17-n2, scenario: controllers17, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers17-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers17-n3, scenario: controllers17, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers17-n4, labels: {disk: hdd, kubernetes.io/hostname: controllers17-n4, scenario: controllers17, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-2, namespace: controllers17, uid: 3b36c7f1, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers17-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers17, labels: {kubernetes.io/metadata.name: controllers17, scenario: controllers17}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers17/1
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers17}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v1e60dcf5}], resources: {requests: {cpu: 500m}}}], nodeSelector: {disk: ssd, scenario: controllers17}}}, serviceName: "", podManagementPolicy: Parallel, updateStrategy: {type: RollingUpdate}}}}
  nodes:
  - {metadata: {name: controllers17-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers17-n0, scenario: controllers17, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers17-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers17-n1, scenario: controllers17, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers17-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers17-n2, scenario: controllers17, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers17-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers17-n3, scenario: controllers17, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers17-n4, labels: {disk: hdd, kubernetes.io/hostname: controllers17-n4, scenario: controllers17, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-2, namespace: controllers17, uid: 3b36c7f1, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers17-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: rival, namespace: controllers17, uid: 2ffdefab, generation: 1, creationTimestamp: "2026-12-30T23:01:02Z", labels: {app: rival}}, spec: {containers: [{name: main, image: none, resources: {requests: {cpu: 3600m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers17}, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-4f6245}
  - {metadata: {name: web-0, namespace: controllers17, uid: 78bd33b2, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-7ffb74557d, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: &ownerReferences-bc5a0f [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: "6686e043", controller: true}]}, spec: {containers: &containers-e6cc65 [{name: main, image: none, env: [{name: VERSION, value: v970d50b4}], resources: {requests: {cpu: 500m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers17}, nodeName: controllers17-n0, securityContext: {}, hostname: web-0, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-d0d10c}
  - {metadata: {name: web-1, namespace: controllers17, uid: 0e2a1afd, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, apps.kubernetes.io/pod-index: "1", controller-revision-hash: web-7ffb74557d, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: *ownerReferences-bc5a0f}, spec: {containers: *containers-e6cc65, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers17}, nodeName: controllers17-n4, securityContext: {}, hostname: web-1, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-9701f3}
  - {metadata: {name: web-2, namespace: controllers17, uid: e4e1e068, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, apps.kubernetes.io/pod-index: "2", controller-revision-hash: web-7ffb74557d, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: *ownerReferences-bc5a0f}, spec: {containers: *containers-e6cc65, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers17}, nodeName: controllers17-n1, securityContext: {}, hostname: web-2, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-755a9c}
  - {metadata: {name: web-3, namespace: controllers17, uid: 33ca481c, generation: 1, creationTimestamp: "2026-12-30T23:00:14Z", labels: {app: web, apps.kubernetes.io/pod-index: "3", controller-revision-hash: web-7ffb74557d, statefulset.kubernetes.io/pod-name: web-3}, ownerReferences: *ownerReferences-bc5a0f}, spec: {containers: *containers-e6cc65, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers17}, nodeName: controllers17-n3, securityContext: {}, hostname: web-3, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-d0d10c}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers17, uid: "6686e043", generation: 1, creationTimestamp: "2026-12-30T23:00:14Z"}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-e6cc65, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers17}, securityContext: {}, schedulerName: default-scheduler}}, serviceName: "", podManagementPolicy: Parallel, updateStrategy: *updateStrategy-c297ab, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 1, replicas: 4, readyReplicas: 4, currentReplicas: 4, updatedReplicas: 4, currentRevision: web-7ffb74557d, updateRevision: web-7ffb74557d, collisionCount: 0, availableReplicas: 4}}}
  namespaces:
  - {metadata: {name: controllers17, labels: {kubernetes.io/metadata.name: controllers17, scenario: controllers17}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers18/0
  stalls: false
  updated: 2
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers18}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v9fd9d38a}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers18}, affinity: *affinity-c240ce}}, strategy: {type: Recreate}}}}
  nodes:
  - {metadata: {name: controllers18-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers18-n0, scenario: controllers18, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers18-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers18-n1, scenario: controllers18, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers18-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers18-n2, scenario: controllers18, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers18-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers18-n3, scenario: controllers18, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers18-n4, labels: {disk: hdd, kubernetes.io/hostname: controllers18-n4, scenario: controllers18, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-2, namespace: controllers18, uid: a75dff33, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers18-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers18, labels: {kubernetes.io/metadata.name: controllers18, scenario: controllers18}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers18/1
  stalls: false
  updated: 2
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers18}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v1d5b06d8}], resources: {requests: {cpu: 500m}}}], nodeSelector: {scenario: controllers18}, affinity: *affinity-c240ce}}, strategy: {rollingUpdate: {maxUnavailable: 50%, maxSurge: 30%}}}}}
  nodes:
  - {metadata: {name: controllers18-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers18-n0, scenario: controllers18, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers18-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers18-n1, scenario: controllers18, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers18-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers18-n2, scenario: controllers18, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers18-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers18-n3, scenario: controllers18, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers18-n4, labels: {disk: hdd, kubernetes.io/hostname: controllers18-n4, scenario: controllers18, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-2, namespace: controllers18, uid: a75dff33, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers18-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: web-68bf67b4b-l8jfd, namespace: controllers18, uid: c97e2a2f, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 68bf67b4b}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-68bf67b4b, uid: f6ef5660, controller: true}]}, spec: {containers: &containers-7ad2a6 [{name: main, image: none, env: [{name: VERSION, value: v9fd9d38a}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers18}, nodeName: controllers18-n3, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-d0d10c}
  - {metadata: {name: web-68bf67b4b-z7zhf, namespace: controllers18, uid: ea59c267, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 68bf67b4b}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-68bf67b4b, uid: f6ef5660, controller: true}]}, spec: {containers: *containers-7ad2a6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers18}, nodeName: controllers18-n0, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a2ec45}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers18, uid: cb7fcf2d, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", annotations: *annotations-7d8125}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-7ad2a6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers18}, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler}}, strategy: {type: Recreate}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: *status-8634f6}}
  - {replicaSet: {metadata: {name: web-68bf67b4b, namespace: controllers18, uid: f6ef5660, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 68bf67b4b}, annotations: *annotations-e9ab95, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: cb7fcf2d, controller: true}]}, spec: {replicas: 2, selector: {matchLabels: {app: web, pod-template-hash: 68bf67b4b}}, template: {metadata: {labels: {app: web, pod-template-hash: 68bf67b4b}}, spec: {containers: *containers-7ad2a6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers18}, securityContext: {}, affinity: *affinity-c240ce, schedulerName: default-scheduler}}}, status: *status-6bf654}}
  namespaces:
  - {metadata: {name: controllers18, labels: {kubernetes.io/metadata.name: controllers18, scenario: controllers18}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers19/0
  stalls: false
  updated: 2
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers19}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, ports: [{hostPort: 80, containerPort: 80}], env: [{name: VERSION, value: v1d1aed0e}], resources: {requests: {cpu: 250m}}}], nodeSelector: {scenario: controllers19}}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers19-web}}], serviceName: ""}}}
  nodes:
  - {metadata: {name: controllers19-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers19-n0, scenario: controllers19, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers19-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers19-n1, scenario: controllers19, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  - {metadata: {name: controllers19-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers19-n2, scenario: controllers19, topology.kubernetes.io/zone: c}}, spec: *spec-ec354d, status: *status-a52acd}
  pods:
  - {metadata: {name: other-2, namespace: controllers19, uid: 06d5a767, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers19-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers19, labels: {kubernetes.io/metadata.name: controllers19, scenario: controllers19}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers19-web, labels: {scenario: controllers19}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
- name: controllers19/1
  stalls: true
  updated: 0
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers19}, spec: {replicas: 5, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, ports: [{hostPort: 80, containerPort: 80}], env: [{name: VERSION, value: v76e4c475}], resources: {requests: {cpu: 250m}}}], nodeSelector: {scenario: controllers19}, affinity: {podAntiAffinity: *podAntiAffinity-50df80}}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers19-web}}], serviceName: "", updateStrategy: {rollingUpdate: {partition: 2}}}}}
  nodes:
  - {metadata: {name: controllers19-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers19-n0, scenario: controllers19, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers19-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers19-n1, scenario: controllers19, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  - {metadata: {name: controllers19-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers19-n2, scenario: controllers19, topology.kubernetes.io/zone: c}}, spec: *spec-ec354d, status: *status-a52acd}
  pods:
  - {metadata: {name: other-2, namespace: controllers19, uid: 06d5a767, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers19-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: rival, namespace: controllers19, uid: 1d546669, generation: 1, creationTimestamp: "2026-12-30T23:01:02Z", labels: {app: rival}}, spec: {containers: [{name: main, image: none, resources: {requests: {cpu: 3850m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers19}, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-4f6245}
  - {metadata: {name: web-0, namespace: controllers19, uid: 31f4bd72, generation: 1, creationTimestamp: "2026-12-30T23:00:10Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-855ff78fb, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 1b62eea4, controller: true}]}, spec: {volumes: *volumes-9f6ee8, containers: &containers-e8bf49 [{name: main, image: none, ports: [{hostPort: 80, containerPort: 80, protocol: TCP}], env: [{name: VERSION, value: v1d1aed0e}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers19}, nodeName: controllers19-n0, securityContext: {}, hostname: web-0, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-0e8d72}
  - {metadata: {name: web-1, namespace: controllers19, uid: 71436d10, generation: 1, creationTimestamp: "2026-12-30T23:00:20Z", labels: {app: web, apps.kubernetes.io/pod-index: "1", controller-revision-hash: web-855ff78fb, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 1b62eea4, controller: true}]}, spec: {volumes: *volumes-a20ec1, containers: *containers-e8bf49, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers19}, nodeName: controllers19-n1, securityContext: {}, hostname: web-1, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-9eeb54}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers19, uid: 1b62eea4, generation: 1, creationTimestamp: "2026-12-30T23:00:10Z"}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-e8bf49, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers19}, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers19-web, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: "", podManagementPolicy: OrderedReady, updateStrategy: *updateStrategy-c297ab, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 1, replicas: 2, readyReplicas: 2, currentReplicas: 2, updatedReplicas: 2, currentRevision: web-855ff78fb, updateRevision: web-855ff78fb, collisionCount: 0, availableReplicas: 2}}}
  namespaces:
  - {metadata: {name: controllers19, labels: {kubernetes.io/metadata.name: controllers19, scenario: controllers19}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers19-web, labels: {scenario: controllers19}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers19-web-web-0, labels: {scenario: controllers19}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers19, name: web-web-0}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers19-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  - {metadata: {name: controllers19-web-web-1, labels: {scenario: controllers19}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers19, name: web-web-1}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers19-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-65a116}, status: {phase: Bound}}
  claims:
  - {metadata: {name: web-web-0, namespace: controllers19, uid: ec9c1af3, creationTimestamp: "2026-12-30T23:00:10Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers19-n0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers19-web-web-0, storageClassName: controllers19-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-1, namespace: controllers19, uid: c8bc643d, creationTimestamp: "2026-12-30T23:00:20Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers19-n1}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers19-web-web-1, storageClassName: controllers19-web, volumeMode: Filesystem}, status: *status-d4602e}
- name: controllers20/0
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers20}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vc51cf061}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers20}}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers20-web}}], serviceName: ""}}}
  nodes:
  - {metadata: {name: controllers20-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers20-n0, scenario: controllers20, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers20-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers20-n1, scenario: controllers20, topology.kubernetes.io/zone: b}}, spec: *spec-21dfc2, status: *status-a52acd}
  - {metadata: {name: controllers20-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers20-n2, scenario: controllers20, topology.kubernetes.io/zone: c}}, spec: {unschedulable: true}, status: *status-a52acd}
  - {metadata: {name: controllers20-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers20-n3, scenario: controllers20, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers20-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers20-n4, scenario: controllers20, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-1, namespace: controllers20, uid: 0bae32ee, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers20-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-2, namespace: controllers20, uid: 39b80fc6, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers20-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-3, namespace: controllers20, uid: "24002291", generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers20-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers20, labels: {kubernetes.io/metadata.name: controllers20, scenario: controllers20}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers20-web, labels: {scenario: controllers20}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
- name: controllers20/1
  stalls: false
  updated: 4
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers20}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vc51cf061}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers20}}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers20-web}}], serviceName: ""}}}
  nodes:
  - {metadata: {name: controllers20-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers20-n0, scenario: controllers20, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers20-n1, labels: {disk: hdd, kubernetes.io/hostname: controllers20-n1, scenario: controllers20, topology.kubernetes.io/zone: b}}, spec: *spec-21dfc2, status: *status-a52acd}
  - {metadata: {name: controllers20-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers20-n2, scenario: controllers20, topology.kubernetes.io/zone: c}}, spec: {unschedulable: true}, status: *status-a52acd}
  - {metadata: {name: controllers20-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers20-n3, scenario: controllers20, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers20-n4, labels: {disk: ssd, kubernetes.io/hostname: controllers20-n4, scenario: controllers20, topology.kubernetes.io/zone: b}}, status: *status-344b1d}
  pods:
  - {metadata: {name: other-1, namespace: controllers20, uid: 0bae32ee, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers20-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-2, namespace: controllers20, uid: 39b80fc6, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-6f5d88, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers20-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-3, namespace: controllers20, uid: "24002291", generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers20-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: web-0, namespace: controllers20, uid: 807f5585, generation: 1, creationTimestamp: "2026-12-30T23:00:06Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-6cf8bf585, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: &ownerReferences-824de0 [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: 1948832f, controller: true}]}, spec: {volumes: *volumes-9f6ee8, containers: &containers-62f96e [{name: main, image: none, env: [{name: VERSION, value: vc51cf061}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers20}, nodeName: controllers20-n0, securityContext: {}, hostname: web-0, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-0e8d72}
  - {metadata: {name: web-1, namespace: controllers20, uid: 3208a220, generation: 1, creationTimestamp: "2026-12-30T23:00:20Z", labels: {app: web, apps.kubernetes.io/pod-index: "1", controller-revision-hash: web-6cf8bf585, statefulset.kubernetes.io/pod-name: web-1}, ownerReferences: *ownerReferences-824de0}, spec: {volumes: *volumes-a20ec1, containers: *containers-62f96e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers20}, nodeName: controllers20-n4, securityContext: {}, hostname: web-1, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T23:00:21Z", qosClass: Burstable}}
  - {metadata: {name: web-2, namespace: controllers20, uid: 6ad2fbfd, generation: 1, creationTimestamp: "2026-12-30T23:00:21Z", labels: {app: web, apps.kubernetes.io/pod-index: "2", controller-revision-hash: web-6cf8bf585, statefulset.kubernetes.io/pod-name: web-2}, ownerReferences: *ownerReferences-824de0}, spec: {volumes: *volumes-e5aebb, containers: *containers-62f96e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers20}, nodeName: controllers20-n0, securityContext: {}, hostname: web-2, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-9eeb54}
  - {metadata: {name: web-3, namespace: controllers20, uid: d3452c3e, generation: 1, creationTimestamp: "2026-12-30T23:00:22Z", labels: {app: web, apps.kubernetes.io/pod-index: "3", controller-revision-hash: web-6cf8bf585, statefulset.kubernetes.io/pod-name: web-3}, ownerReferences: *ownerReferences-824de0}, spec: {volumes: [{name: web, persistentVolumeClaim: {claimName: web-web-3}}], containers: *containers-62f96e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers20}, nodeName: controllers20-n4, securityContext: {}, hostname: web-3, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: {phase: Running, conditions: *conditions-81d1db, startTime: "2026-12-30T23:00:24Z", qosClass: Burstable}}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers20, uid: 1948832f, generation: 1, creationTimestamp: "2026-12-30T23:00:06Z"}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-62f96e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers20}, securityContext: {}, schedulerName: default-scheduler}}, volumeClaimTemplates: [{metadata: {name: web}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: controllers20-web, volumeMode: Filesystem}, status: {phase: Pending}}], serviceName: "", podManagementPolicy: OrderedReady, updateStrategy: *updateStrategy-c297ab, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 1, replicas: 4, readyReplicas: 4, currentReplicas: 4, updatedReplicas: 4, currentRevision: web-6cf8bf585, updateRevision: web-6cf8bf585, collisionCount: 0, availableReplicas: 4}}}
  namespaces:
  - {metadata: {name: controllers20, labels: {kubernetes.io/metadata.name: controllers20, scenario: controllers20}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
  storageClasses:
  - {metadata: {name: controllers20-web, labels: {scenario: controllers20}}, provisioner: example.com/disk, reclaimPolicy: Delete, volumeBindingMode: WaitForFirstConsumer}
  volumes:
  - {metadata: {name: controllers20-web-web-0, labels: {scenario: controllers20}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers20, name: web-web-0}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers20-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  - {metadata: {name: controllers20-web-web-1, labels: {scenario: controllers20}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers20, name: web-web-1}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers20-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-65a116}, status: {phase: Bound}}
  - {metadata: {name: controllers20-web-web-2, labels: {scenario: controllers20}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers20, name: web-web-2}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers20-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  - {metadata: {name: controllers20-web-web-3, labels: {scenario: controllers20}}, spec: {capacity: {storage: 1Gi}, local: {path: /disk}, accessModes: [ReadWriteOnce], claimRef: {namespace: controllers20, name: web-web-3}, persistentVolumeReclaimPolicy: Retain, storageClassName: controllers20-web, volumeMode: Filesystem, nodeAffinity: *nodeAffinity-65a116}, status: {phase: Bound}}
  claims:
  - {metadata: {name: web-web-0, namespace: controllers20, uid: dc37cc6f, creationTimestamp: "2026-12-30T23:00:06Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers20-n0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers20-web-web-0, storageClassName: controllers20-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-1, namespace: controllers20, uid: 29e19ab5, creationTimestamp: "2026-12-30T23:00:20Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers20-n4}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers20-web-web-1, storageClassName: controllers20-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-2, namespace: controllers20, uid: 5e443dbe, creationTimestamp: "2026-12-30T23:00:21Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers20-n0}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers20-web-web-2, storageClassName: controllers20-web, volumeMode: Filesystem}, status: *status-d4602e}
  - {metadata: {name: web-web-3, namespace: controllers20, uid: 5d260f49, creationTimestamp: "2026-12-30T23:00:22Z", labels: {app: web}, annotations: {pv.kubernetes.io/bind-completed: "yes", volume.kubernetes.io/selected-node: controllers20-n4}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: controllers20-web-web-3, storageClassName: controllers20-web, volumeMode: Filesystem}, status: *status-d4602e}
- name: controllers21/0
  stalls: false
  updated: 1
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers21}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vfa3e3fed}], resources: {requests: {cpu: 250m}}}], nodeSelector: {scenario: controllers21}, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}, serviceName: "", podManagementPolicy: Parallel}}}
  nodes:
  - {metadata: {name: controllers21-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers21-n0, scenario: controllers21, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers21-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers21-n1, scenario: controllers21, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers21-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers21-n2, scenario: controllers21, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers21-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers21-n3, scenario: controllers21, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers21, uid: 6ad88152, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers21-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers21, labels: {kubernetes.io/metadata.name: controllers21, scenario: controllers21}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers21/1
  stalls: true
  updated: 1
  stranded: 0
  applied:
  - {statefulSet: {metadata: {name: web, namespace: controllers21}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: v41bc829a}], resources: {requests: {cpu: 250m}}}], nodeSelector: {scenario: controllers21}, affinity: *affinity-b97e6c, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}, serviceName: "", podManagementPolicy: Parallel}}}
  nodes:
  - {metadata: {name: controllers21-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers21-n0, scenario: controllers21, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers21-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers21-n1, scenario: controllers21, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers21-n2, labels: {disk: hdd, kubernetes.io/hostname: controllers21-n2, scenario: controllers21, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: controllers21-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers21-n3, scenario: controllers21, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers21, uid: 6ad88152, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers21-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: rival, namespace: controllers21, uid: 087765d1, generation: 1, creationTimestamp: "2026-12-30T23:01:02Z", labels: {app: rival}}, spec: {containers: *containers-6c8e66, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers21}, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-4f6245}
  - {metadata: {name: web-0, namespace: controllers21, uid: 883f930c, generation: 1, creationTimestamp: "2026-12-30T23:00:09Z", labels: {app: web, apps.kubernetes.io/pod-index: "0", controller-revision-hash: web-7496d8fc55, statefulset.kubernetes.io/pod-name: web-0}, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, uid: fa66abce, controller: true}]}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vfa3e3fed}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers21}, nodeName: controllers21-n3, securityContext: {}, hostname: web-0, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-7e3465}, status: *status-d0d10c}
  workloads:
  - {statefulSet: {metadata: {name: web, namespace: controllers21, uid: fa66abce, generation: 1, creationTimestamp: "2026-12-30T23:00:09Z"}, spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vfa3e3fed}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers21}, securityContext: {}, schedulerName: default-scheduler, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}, serviceName: "", podManagementPolicy: Parallel, updateStrategy: *updateStrategy-c297ab, revisionHistoryLimit: 10, persistentVolumeClaimRetentionPolicy: *persistentVolumeClaimRetentionPolicy-a7f9c0}, status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: web-7496d8fc55, updateRevision: web-7496d8fc55, collisionCount: 0, availableReplicas: 1}}}
  namespaces:
  - {metadata: {name: controllers21, labels: {kubernetes.io/metadata.name: controllers21, scenario: controllers21}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers22/0
  stalls: true
  updated: 3
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers22}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vdca7a77f}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers22}, affinity: *affinity-ffb46d, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}, strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 100%}}}}}
  nodes:
  - {metadata: {name: controllers22-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers22-n0, scenario: controllers22, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers22-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers22-n1, scenario: controllers22, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers22-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers22-n2, scenario: controllers22, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers22-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers22-n3, scenario: controllers22, topology.kubernetes.io/zone: a}}, spec: *spec-ec354d, status: *status-344b1d}
  pods:
  - {metadata: {name: other-0, namespace: controllers22, uid: c4f6e199, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers22-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-1, namespace: controllers22, uid: 2ecec487, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers22-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers22, labels: {kubernetes.io/metadata.name: controllers22, scenario: controllers22}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers22/1
  stalls: true
  updated: 0
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers22}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: none, env: [{name: VERSION, value: vf24553df}], resources: {requests: {cpu: "1"}}}], nodeSelector: {scenario: controllers22}, affinity: *affinity-ffb46d, tolerations: [{key: dedicated, operator: Exists}], topologySpreadConstraints: *topologySpreadConstraints-7e3465}}}}}
  nodes:
  - {metadata: {name: controllers22-n0, labels: {disk: ssd, kubernetes.io/hostname: controllers22-n0, scenario: controllers22, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: controllers22-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers22-n1, scenario: controllers22, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: controllers22-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers22-n2, scenario: controllers22, topology.kubernetes.io/zone: c}}, status: *status-344b1d}
  - {metadata: {name: controllers22-n3, labels: {disk: ssd, kubernetes.io/hostname: controllers22-n3, scenario: controllers22, topology.kubernetes.io/zone: a}}, spec: *spec-ec354d, status: *status-344b1d}
  pods:
  - {metadata: {name: other-0, namespace: controllers22, uid: c4f6e199, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers22-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-1, namespace: controllers22, uid: 2ecec487, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers22-n1, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: web-787f99bb49-5sj5l, namespace: controllers22, uid: "788798e6", generation: 1, creationTimestamp: "2026-12-30T23:00:13Z", labels: {app: web, pod-template-hash: 787f99bb49}, ownerReferences: &ownerReferences-5926df [{apiVersion: apps/v1, kind: ReplicaSet, name: web-787f99bb49, uid: 62004fdc, controller: true}]}, spec: {containers: &containers-f7454e [{name: main, image: none, env: [{name: VERSION, value: vdca7a77f}], resources: {requests: {cpu: "1"}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers22}, nodeName: controllers22-n2, securityContext: {}, affinity: *affinity-ffb46d, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-7e3465}, status: *status-d0d10c}
  - {metadata: {name: web-787f99bb49-fjtv8, namespace: controllers22, uid: 07e6d98c, generation: 1, creationTimestamp: "2026-12-30T23:00:13Z", labels: {app: web, pod-template-hash: 787f99bb49}, ownerReferences: *ownerReferences-5926df}, spec: {containers: *containers-f7454e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers22}, nodeName: controllers22-n0, securityContext: {}, affinity: *affinity-ffb46d, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-7e3465}, status: *status-9701f3}
  - {metadata: {name: web-787f99bb49-hpgd7, namespace: controllers22, uid: 0e1fe306, generation: 1, creationTimestamp: "2026-12-30T23:00:13Z", labels: {app: web, pod-template-hash: 787f99bb49}, ownerReferences: *ownerReferences-5926df}, spec: {containers: *containers-f7454e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers22}, securityContext: {}, affinity: *affinity-ffb46d, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-7e3465}, status: *status-4f6245}
  - {metadata: {name: web-787f99bb49-xcg64, namespace: controllers22, uid: 00f382da, generation: 1, creationTimestamp: "2026-12-30T23:00:13Z", labels: {app: web, pod-template-hash: 787f99bb49}, ownerReferences: *ownerReferences-5926df}, spec: {containers: *containers-f7454e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers22}, nodeName: controllers22-n1, securityContext: {}, affinity: *affinity-ffb46d, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority, topologySpreadConstraints: *topologySpreadConstraints-7e3465}, status: *status-d0d10c}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers22, uid: 9b41f564, generation: 1, creationTimestamp: "2026-12-30T23:00:13Z", annotations: *annotations-7d8125}, spec: {replicas: 4, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: *containers-f7454e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers22}, securityContext: {}, affinity: *affinity-ffb46d, schedulerName: default-scheduler, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 0, maxSurge: 100%}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {observedGeneration: 1, replicas: 4, updatedReplicas: 4, readyReplicas: 3, availableReplicas: 3, unavailableReplicas: 1}}}
  - {replicaSet: {metadata: {name: web-787f99bb49, namespace: controllers22, uid: 62004fdc, generation: 1, creationTimestamp: "2026-12-30T23:00:13Z", labels: {app: web, pod-template-hash: 787f99bb49}, annotations: {deployment.kubernetes.io/desired-replicas: "4", deployment.kubernetes.io/max-replicas: "8", deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 9b41f564, controller: true}]}, spec: {replicas: 4, selector: {matchLabels: {app: web, pod-template-hash: 787f99bb49}}, template: {metadata: {labels: {app: web, pod-template-hash: 787f99bb49}}, spec: {containers: *containers-f7454e, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: {scenario: controllers22}, securityContext: {}, affinity: *affinity-ffb46d, schedulerName: default-scheduler, topologySpreadConstraints: *topologySpreadConstraints-7e3465}}}, status: {replicas: 4, fullyLabeledReplicas: 4, readyReplicas: 3, availableReplicas: 3, observedGeneration: 1}}}
  namespaces:
  - {metadata: {name: controllers22, labels: {kubernetes.io/metadata.name: controllers22, scenario: controllers22}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers23/0
  stalls: true
  updated: 0
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers23}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vf271ab58}], resources: {requests: {cpu: 250m}}}], nodeSelector: &nodeSelector-b63de9 {disk: ssd, scenario: controllers23}}}, strategy: {rollingUpdate: {maxUnavailable: 1, maxSurge: 1}}}}}
  nodes:
  - {metadata: {name: controllers23-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers23-n0, scenario: controllers23, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers23-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers23-n1, scenario: controllers23, topology.kubernetes.io/zone: b}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers23-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers23-n2, scenario: controllers23, topology.kubernetes.io/zone: c}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers23-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers23-n3, scenario: controllers23, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers23, uid: 60a5930c, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: &spec-b824ef {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers23-n0, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-2, namespace: controllers23, uid: 7010226e, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: &spec-f08d5b {containers: *containers-76acb6, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers23-n2, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  - {metadata: {name: other-3, namespace: controllers23, uid: 9b5f9080, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: &spec-1c97d3 {containers: *containers-a9f52d, restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeName: controllers23-n3, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-a1ef07}
  namespaces:
  - {metadata: {name: controllers23, labels: {kubernetes.io/metadata.name: controllers23, scenario: controllers23}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers23/1
  stalls: true
  updated: 0
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers23}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vf271ab58}], resources: {requests: {cpu: 250m}}}], nodeSelector: *nodeSelector-b63de9}}, strategy: *strategy-fe0f27}}}
  nodes:
  - {metadata: {name: controllers23-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers23-n0, scenario: controllers23, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers23-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers23-n1, scenario: controllers23, topology.kubernetes.io/zone: b}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers23-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers23-n2, scenario: controllers23, topology.kubernetes.io/zone: c}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers23-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers23-n3, scenario: controllers23, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers23, uid: 60a5930c, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: *spec-b824ef, status: *status-a1ef07}
  - {metadata: {name: other-2, namespace: controllers23, uid: 7010226e, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: *spec-f08d5b, status: *status-a1ef07}
  - {metadata: {name: other-3, namespace: controllers23, uid: 9b5f9080, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: *spec-1c97d3, status: *status-a1ef07}
  - {metadata: {name: web-67f467d96b-422t5, namespace: controllers23, uid: 705dd991, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 67f467d96b}, ownerReferences: &ownerReferences-8ed2ab [{apiVersion: apps/v1, kind: ReplicaSet, name: web-67f467d96b, uid: ace63967, controller: true}]}, spec: &spec-bbf756 {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vf271ab58}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: *nodeSelector-b63de9, securityContext: {}, schedulerName: default-scheduler, tolerations: *tolerations-fdfe25, priority: 0, enableServiceLinks: true, preemptionPolicy: PreemptLowerPriority}, status: *status-4f6245}
  - {metadata: {name: web-67f467d96b-6txnw, namespace: controllers23, uid: 502b4dac, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 67f467d96b}, ownerReferences: *ownerReferences-8ed2ab}, spec: *spec-bbf756, status: *status-4f6245}
  - {metadata: {name: web-67f467d96b-chxkn, namespace: controllers23, uid: edc3559d, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 67f467d96b}, ownerReferences: *ownerReferences-8ed2ab}, spec: *spec-bbf756, status: *status-4f6245}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers23, uid: 39dd9a17, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", annotations: *annotations-7d8125}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vf271ab58}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: *nodeSelector-b63de9, securityContext: {}, schedulerName: default-scheduler}}, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1, maxSurge: 1}}, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {observedGeneration: 1, replicas: 3, updatedReplicas: 3, unavailableReplicas: 3}}}
  - {replicaSet: {metadata: {name: web-67f467d96b, namespace: controllers23, uid: ace63967, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 67f467d96b}, annotations: {deployment.kubernetes.io/desired-replicas: "3", deployment.kubernetes.io/max-replicas: "4", deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 39dd9a17, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 67f467d96b}}, template: {metadata: {labels: {app: web, pod-template-hash: 67f467d96b}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vf271ab58}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: *nodeSelector-b63de9, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1}}}
  namespaces:
  - {metadata: {name: controllers23, labels: {kubernetes.io/metadata.name: controllers23, scenario: controllers23}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
- name: controllers23/2
  stalls: true
  updated: 0
  stranded: 0
  applied:
  - {deployment: {metadata: {name: web, namespace: controllers23}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: v7d45d2e6}], resources: {requests: {cpu: "1"}}}], nodeSelector: *nodeSelector-b63de9, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname, matchLabelKeys: [pod-template-hash]}]}}}}}}}
  nodes:
  - {metadata: {name: controllers23-n0, labels: {disk: hdd, kubernetes.io/hostname: controllers23-n0, scenario: controllers23, topology.kubernetes.io/zone: a}}, status: *status-344b1d}
  - {metadata: {name: controllers23-n1, labels: {disk: ssd, kubernetes.io/hostname: controllers23-n1, scenario: controllers23, topology.kubernetes.io/zone: b}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers23-n2, labels: {disk: ssd, kubernetes.io/hostname: controllers23-n2, scenario: controllers23, topology.kubernetes.io/zone: c}}, spec: *spec-ec354d, status: *status-a52acd}
  - {metadata: {name: controllers23-n3, labels: {disk: hdd, kubernetes.io/hostname: controllers23-n3, scenario: controllers23, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  pods:
  - {metadata: {name: other-0, namespace: controllers23, uid: 60a5930c, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: *spec-b824ef, status: *status-a1ef07}
  - {metadata: {name: other-2, namespace: controllers23, uid: 7010226e, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: *spec-f08d5b, status: *status-a1ef07}
  - {metadata: {name: other-3, namespace: controllers23, uid: 9b5f9080, generation: 1, creationTimestamp: "2026-12-30T22:59:57Z", labels: {app: other}}, spec: *spec-1c97d3, status: *status-a1ef07}
  - {metadata: {name: web-67f467d96b-422t5, namespace: controllers23, uid: 705dd991, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 67f467d96b}, ownerReferences: *ownerReferences-8ed2ab}, spec: *spec-bbf756, status: *status-4f6245}
  - {metadata: {name: web-67f467d96b-6txnw, namespace: controllers23, uid: 502b4dac, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 67f467d96b}, ownerReferences: *ownerReferences-8ed2ab}, spec: *spec-bbf756, status: *status-4f6245}
  - {metadata: {name: web-67f467d96b-chxkn, namespace: controllers23, uid: edc3559d, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 67f467d96b}, ownerReferences: *ownerReferences-8ed2ab}, spec: *spec-bbf756, status: *status-4f6245}
  workloads:
  - {deployment: {metadata: {name: web, namespace: controllers23, uid: 39dd9a17, generation: 2, creationTimestamp: "2026-12-30T23:00:07Z", annotations: *annotations-7d8125}, spec: {replicas: 3, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vf271ab58}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: *nodeSelector-b63de9, securityContext: {}, schedulerName: default-scheduler}}, strategy: *strategy-7a844b, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, unavailableReplicas: 3}}}
  - {replicaSet: {metadata: {name: web-67f467d96b, namespace: controllers23, uid: ace63967, generation: 1, creationTimestamp: "2026-12-30T23:00:07Z", labels: {app: web, pod-template-hash: 67f467d96b}, annotations: {deployment.kubernetes.io/desired-replicas: "3", deployment.kubernetes.io/max-replicas: "4", deployment.kubernetes.io/revision: "1"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 39dd9a17, controller: true}]}, spec: {replicas: 3, selector: {matchLabels: {app: web, pod-template-hash: 67f467d96b}}, template: {metadata: {labels: {app: web, pod-template-hash: 67f467d96b}}, spec: {containers: [{name: main, image: nonex, env: [{name: VERSION, value: vf271ab58}], resources: {requests: {cpu: 250m}}, terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, imagePullPolicy: Always}], restartPolicy: Always, terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, nodeSelector: *nodeSelector-b63de9, securityContext: {}, schedulerName: default-scheduler}}}, status: {replicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1}}}
  namespaces:
  - {metadata: {name: controllers23, labels: {kubernetes.io/metadata.name: controllers23, scenario: controllers23}}, spec: {finalizers: [kubernetes]}, status: {phase: Active}}
  priorityClasses:
  - {metadata: {name: high, generation: 1}, value: 1000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: low, generation: 1}, value: -10, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: middle, generation: 1}, value: 100, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: patient, generation: 1}, value: 1000, preemptionPolicy: Never}
  - {metadata: {name: system-cluster-critical, generation: 1}, value: 2000000000, preemptionPolicy: PreemptLowerPriority}
  - {metadata: {name: system-node-critical, generation: 1}, value: 2000001000, preemptionPolicy: PreemptLowerPriority}
