# The nodes that kube-scheduler's filters accept for each candidate. The answers
# have a word for each candidate, with a letter for each node.
# To rewrite it: go test ./cluster/volume -update, in e2e/.

- name: s0
  answers: yyynyn nnnnnn nnnyyn nnynnn yyyyyn nnnyyn nnnyyn nnnnnn nnnnnn nnnyyn nnnnyn nnnyyn nnnyyn yyynyn nnnynn
  nodes:
  - {metadata: {name: s0-n0, labels: {failure-domain.beta.kubernetes.io/zone: a, kubernetes.io/hostname: s0-n0.example.com, runtime: gvisor, topology.ebs.csi.aws.com/zone: a}}, status: &status-a52acd {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}}
  - {metadata: {name: s0-n1, labels: {kubernetes.io/hostname: s0-n1, rack: "1", runtime: gvisor, topology.ebs.csi.aws.com/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s0-n2, labels: {kubernetes.io/hostname: s0-n2, rack: "1", runtime: gvisor, topology.ebs.csi.aws.com/zone: c}}, status: *status-a52acd}
  - {metadata: {name: s0-n3, labels: {kubernetes.io/hostname: s0-n3, runtime: runc, topology.ebs.csi.aws.com/zone: a, topology.kubernetes.io/region: r, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s0-n4, labels: {kubernetes.io/hostname: s0-n4, runtime: gvisor, topology.ebs.csi.aws.com/zone: b, topology.kubernetes.io/region: r, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s0-n5, labels: {kubernetes.io/hostname: s0-n5.example.com, runtime: gvisor, topology.ebs.csi.aws.com/zone: c, topology.kubernetes.io/region: r, topology.kubernetes.io/zone: c}}, spec: &spec-2dbc97 {taints: [{key: sandbox, effect: NoSchedule}]}, status: *status-a52acd}
  csiNodes:
  - {metadata: {name: s0-n0}, spec: {drivers: [{name: disk.s0, nodeID: id, allocatable: {count: 2}}, {name: lvm.s0, nodeID: id, allocatable: {count: 3}}, {name: ebs.csi.aws.com, nodeID: id, allocatable: {count: 1}}]}}
  - {metadata: {name: s0-n1}, spec: {drivers: [{name: disk.s0, nodeID: id}, {name: lvm.s0, nodeID: id, allocatable: {count: 1}}, {name: ebs.csi.aws.com, nodeID: id, allocatable: {count: 1}}]}}
  - {metadata: {name: s0-n2}, spec: {drivers: [{name: disk.s0, nodeID: id}, {name: lvm.s0, nodeID: id, allocatable: {count: 2}}, {name: ebs.csi.aws.com, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s0-n4, annotations: &annotations-a3a23d {storage.alpha.kubernetes.io/migrated-plugins: 'other,kubernetes.io/aws-ebs'}}, spec: {drivers: [{name: disk.s0, nodeID: id, allocatable: {count: 2}}, {name: lvm.s0, nodeID: id, allocatable: {count: 3}}, {name: ebs.csi.aws.com, nodeID: id, allocatable: {count: 1}}]}}
  drivers:
  - {metadata: {name: lvm.s0}, spec: {storageCapacity: true}}
  classes:
  - {metadata: {name: s0-local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s0-zonal}, provisioner: disk.s0, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: &allowedTopologies-d42495 [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [c]}]}, {matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [a]}, {key: topology.kubernetes.io/region, values: [r]}]}]}
  - {metadata: {name: s0-tracked}, provisioner: lvm.s0, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: &allowedTopologies-a19558 [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [a, b]}]}]}
  - {metadata: {name: s0-immediate}, provisioner: disk.s0}
  capacities:
  - {metadata: {name: c0, namespace: s0}, nodeTopology: &nodeTopology-d5cd43 {matchExpressions: [{key: topology.kubernetes.io/region, operator: DoesNotExist}]}, storageClassName: s0-tracked, maximumVolumeSize: 10Gi}
  - {metadata: {name: c1, namespace: s0}, nodeTopology: &nodeTopology-6c8aaf {matchLabels: {topology.kubernetes.io/zone: c}}, storageClassName: s0-tracked, capacity: 5Gi}
  - {metadata: {name: c2, namespace: s0}, nodeTopology: &nodeTopology-d436c8 {matchLabels: {topology.kubernetes.io/zone: b}}, storageClassName: s0-tracked}
  - {metadata: {name: c3, namespace: s0}, nodeTopology: {}, storageClassName: s0-tracked, capacity: 30Gi}
  - {metadata: {name: c4, namespace: s0}, nodeTopology: *nodeTopology-d5cd43, storageClassName: s0-tracked, capacity: 10Gi}
  volumes:
  - {metadata: {name: s0-b0}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /4}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s0, name: b0}}, status: {phase: Bound}}
  - {metadata: {name: s0-b1, labels: {topology.kubernetes.io/zone: b}}, spec: {capacity: {storage: 1Gi}, awsElasticBlockStore: {volumeID: vol-11}, accessModes: [ReadWriteOnce], claimRef: {namespace: s0, name: b1}}, status: {phase: Bound}}
  - {metadata: {name: s0-b2, labels: {topology.kubernetes.io/zone: a____b}}, spec: {capacity: {storage: 1Gi}, awsElasticBlockStore: {volumeID: vol-12}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s0, name: b2}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s0-n2]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s0-b3}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s0, volumeHandle: h4}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s0, name: b3}}, status: {phase: Bound}}
  - {metadata: {name: s0-b4}, spec: {capacity: {storage: 1Gi}, awsElasticBlockStore: {volumeID: vol-14}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s0, name: b4}}, status: {phase: Bound}}
  - {metadata: {name: s0-b5}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /2}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s0, name: b5}}, status: {phase: Bound}}
  - {metadata: {name: s0-b6, labels: {topology.kubernetes.io/zone: a____b}}, spec: {capacity: {storage: 1Gi}, awsElasticBlockStore: {volumeID: vol-16}, accessModes: [ReadWriteOnce], claimRef: {namespace: s0, name: b6}}, status: {phase: Bound}}
  - {metadata: {name: s0-b7}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s0, volumeHandle: h3}, accessModes: [ReadWriteOnce], claimRef: {namespace: s0, name: b7}, nodeAffinity: {required: {nodeSelectorTerms: [{}, {matchExpressions: &matchExpressions-12c25b [{key: rack, operator: Gt, values: [x]}]}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s0-n4]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s0-b8, labels: {topology.kubernetes.io/zone: a}}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s0, volumeHandle: h0}, accessModes: [ReadWriteMany], claimRef: {namespace: s0, name: b8}}, status: {phase: Bound}}
  - {metadata: {name: s0-b9, labels: {topology.kubernetes.io/region: other}}, spec: {capacity: {storage: 1Gi}, awsElasticBlockStore: {volumeID: vol-19}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s0, name: b9}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s0-n3]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s0-f0}, spec: {capacity: {storage: 4Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], claimRef: {namespace: s0, name: u0, uid: gone}, storageClassName: s0-local, nodeAffinity: &nodeAffinity-3b0546 {required: {nodeSelectorTerms: [{matchExpressions: [{key: failure-domain.beta.kubernetes.io/zone, operator: In, values: [b]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s0-f1}, spec: {capacity: {storage: 5Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s0-local, nodeAffinity: &nodeAffinity-65a116 {required: {nodeSelectorTerms: [{matchExpressions: &matchExpressions-af5cbb [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s0-f2}, spec: {capacity: {storage: 6Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s0, name: u2}, storageClassName: s0-local}, status: {phase: Available}}
  - {metadata: {name: s0-f3}, spec: {capacity: {storage: 7Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s0-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: &matchExpressions-e8fcc1 [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s0-n4]}]}]}}}, status: {phase: Pending}}
  - {metadata: {name: s0-f4}, spec: {capacity: {storage: 8Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s0-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s0-n1]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s0-f5, labels: {speed: fast}}, spec: {capacity: {storage: 9Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s0-local, nodeAffinity: {required: {nodeSelectorTerms: [{}, {matchExpressions: *matchExpressions-12c25b}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s0-n0]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s0-f6}, spec: {capacity: {storage: 10Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s0-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s0-n2]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s0-f7}, spec: {capacity: {storage: 11Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s0-local, nodeAffinity: *nodeAffinity-65a116}, status: {phase: Available}}
  - {metadata: {name: s0-f8}, spec: {capacity: {storage: 12Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s0-zonal}, status: {phase: Available}}
  - {metadata: {name: s0-f9}, spec: {capacity: {storage: 13Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s0-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-af5cbb}, {matchExpressions: *matchExpressions-af5cbb}]}}}, status: {phase: Available}}
  claims:
  - {metadata: {name: b0, namespace: s0, annotations: &annotations-0a6b8d {pv.kubernetes.io/bind-completed: "yes"}}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s0-b0}}
  - {metadata: {name: b1, namespace: s0, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s0-b1}}
  - {metadata: {name: b2, namespace: s0, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s0-b2}}
  - {metadata: {name: b3, namespace: s0, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s0-b3}}
  - {metadata: {name: b4, namespace: s0, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s0-b4}}
  - {metadata: {name: b5, namespace: s0, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s0-b5}}
  - {metadata: {name: b6, namespace: s0, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s0-b6}}
  - {metadata: {name: b7, namespace: s0, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s0-b7}}
  - {metadata: {name: b8, namespace: s0, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s0-b8}}
  - {metadata: {name: b9, namespace: s0, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s0-b9}}
  - {metadata: {name: u0, namespace: s0}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 5Gi}}, storageClassName: s0-zonal}}
  - {metadata: {name: u1, namespace: s0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s0-local, volumeMode: Block}}
  - {metadata: {name: u2, namespace: s0}, spec: &spec-920a8d {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s0-zonal}}
  - {metadata: {name: u3, namespace: s0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s0-tracked, volumeMode: Block}}
  - {metadata: {name: u4, namespace: s0}, spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 12Gi}}, storageClassName: s0-tracked}}
  - {metadata: {name: u5, namespace: s0}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 5Gi}}, storageClassName: s0-zonal}}
  - {metadata: {name: u6, namespace: s0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s0-tracked}}
  - {metadata: {name: u7, namespace: s0}, spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 8Gi}}, storageClassName: s0-tracked}}
  - {metadata: {name: u8, namespace: s0}, spec: *spec-920a8d}
  - {metadata: {name: u9, namespace: s0}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 8Gi}}, storageClassName: s0-local}}
  runtimeClasses:
  - {metadata: {name: s0-sandbox}, handler: sandbox, overhead: {podFixed: {cpu: 1500m}}, scheduling: {nodeSelector: {runtime: gvisor}, tolerations: [{key: sandbox}]}}
  pods:
  - {metadata: {name: resident-0, namespace: s0}, spec: {volumes: [{name: u4, persistentVolumeClaim: {claimName: u4}}, {name: inline, rbd: {monitors: [m1, m0], image: a, readOnly: true}, image: {}}], containers: &containers-4b905e [{name: main, image: none, resources: {requests: {cpu: "1"}}}], nodeName: s0-n5}}
  - {metadata: {name: resident-1, namespace: s0, deletionTimestamp: "1970-01-01T00:00:01Z"}, spec: {volumes: [{name: u1, persistentVolumeClaim: {claimName: u1}}], containers: *containers-4b905e, nodeName: s0-n1}}
  - {metadata: {name: resident-2, namespace: s0}, spec: {volumes: [{name: b2, persistentVolumeClaim: {claimName: b2}}], containers: *containers-4b905e, nodeName: s0-n1}, status: {phase: Succeeded}}
  - {metadata: {name: resident-3, namespace: s0}, spec: {volumes: [{name: u2, persistentVolumeClaim: {claimName: u2}}, {name: u3, persistentVolumeClaim: {claimName: u3}}], containers: *containers-4b905e, nodeName: s0-n1}, status: {phase: Succeeded}}
  - {metadata: {name: resident-4, namespace: s0, deletionTimestamp: "1970-01-01T00:00:01Z"}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 12Gi}}, storageClassName: s0-tracked}}}}, {name: b3, persistentVolumeClaim: {claimName: b3}}, {name: inline, awsElasticBlockStore: {volumeID: vol-0}}], containers: *containers-4b905e, nodeName: s0-n3}}
  - {metadata: {name: resident-5, namespace: s0}, spec: {volumes: [{name: b9, persistentVolumeClaim: {claimName: b9}}, {name: b0, persistentVolumeClaim: {claimName: b0}}, {name: inline, rbd: {monitors: [m1, m0], image: a, readOnly: true}, image: {}}], containers: *containers-4b905e, nodeName: s0-n2}, status: {phase: Succeeded}}
  - {metadata: {name: resident-6, namespace: s0}, spec: {volumes: [{name: b9, persistentVolumeClaim: {claimName: b9}}, {name: u8, persistentVolumeClaim: {claimName: u8}}], containers: *containers-4b905e, nodeName: s0-n5}}
  candidates:
  - {metadata: {name: candidate-0, namespace: s0}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: *spec-920a8d}}}], containers: *containers-4b905e, runtimeClassName: s0-sandbox}}
  - {metadata: {name: candidate-1, namespace: s0}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 5Gi}}, storageClassName: s0-zonal, volumeMode: Block}}}}], containers: *containers-4b905e, runtimeClassName: s0-sandbox}}
  - {metadata: {name: candidate-2, namespace: s0}, spec: {volumes: [{name: b5, persistentVolumeClaim: {claimName: b5}}, {name: u3, persistentVolumeClaim: {claimName: u3}}, {name: u8, persistentVolumeClaim: {claimName: u8}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-3, namespace: s0}, spec: &spec-78e697 {volumes: [{name: b2, persistentVolumeClaim: {claimName: b2}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-4, namespace: s0}, spec: {volumes: [{name: b6, persistentVolumeClaim: {claimName: b6}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-5, namespace: s0}, spec: {volumes: [{name: u6, persistentVolumeClaim: {claimName: u6}}, {name: inline, iscsi: &iscsi-3db1c2 {targetPortal: portal, iqn: 'iqn.2001-04.com.example:d0', lun: 0}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-6, namespace: s0}, spec: &spec-585043 {volumes: [{name: u7, persistentVolumeClaim: {claimName: u7}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-7, namespace: s0}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 5Gi}}, storageClassName: s0-local}}}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 12Gi}}, storageClassName: s0-local}}}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-8, namespace: s0}, spec: {volumes: [{name: u8, persistentVolumeClaim: {claimName: u8}}, {name: u5, persistentVolumeClaim: {claimName: u5}}], containers: *containers-4b905e, runtimeClassName: s0-sandbox}}
  - {metadata: {name: candidate-9, namespace: s0}, spec: {volumes: [{name: b0, persistentVolumeClaim: {claimName: b0}}, {name: u7, persistentVolumeClaim: {claimName: u7}}, {name: b4, persistentVolumeClaim: {claimName: b4}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-10, namespace: s0}, spec: {volumes: [{name: b0, persistentVolumeClaim: {claimName: b0}}, {name: u9, persistentVolumeClaim: {claimName: u9}}, {name: inline, gcePersistentDisk: {pdName: d1, readOnly: true}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-11, namespace: s0}, spec: {volumes: [{name: u5, persistentVolumeClaim: {claimName: u5}}, {name: u7, persistentVolumeClaim: {claimName: u7}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-12, namespace: s0}, spec: *spec-585043}
  - {metadata: {name: candidate-13, namespace: s0}, spec: {volumes: [{name: u8, persistentVolumeClaim: {claimName: u8}}, {name: inline, awsElasticBlockStore: {volumeID: vol-0}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-14, namespace: s0}, spec: {volumes: [{name: u5, persistentVolumeClaim: {claimName: u5}}, {name: u2, persistentVolumeClaim: {claimName: u2}}], containers: *containers-4b905e}}
- name: s1
  answers: nnnynn nnnynn nynynn nynynn nyyyyy nnnnnn nnnnnn nnnnnn nnnnnn ynyyyy yyyyyy nnnynn nnnnnn yyynyy nnnnnn
  nodes:
  - {metadata: {name: s1-n0, labels: {kubernetes.io/hostname: s1-n0, runtime: runc, topology.cinder.csi.openstack.org/zone: a, topology.kubernetes.io/region: r}}, status: *status-a52acd}
  - {metadata: {name: s1-n1, labels: {kubernetes.io/hostname: s1-n1, runtime: gvisor, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s1-n2, labels: {kubernetes.io/hostname: s1-n2, rack: "1", runtime: gvisor}}, status: *status-a52acd}
  - {metadata: {name: s1-n3, labels: {kubernetes.io/hostname: s1-n3, runtime: gvisor, topology.cinder.csi.openstack.org/zone: a, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s1-n4, labels: {kubernetes.io/hostname: s1-n4, rack: "1", runtime: runc, topology.cinder.csi.openstack.org/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s1-n5, labels: {kubernetes.io/hostname: s1-n5, runtime: gvisor, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  csiNodes:
  - {metadata: {name: s1-n0}, spec: {drivers: [{name: disk.s1, nodeID: id, allocatable: {count: 1}}, {name: lvm.s1, nodeID: id}, {name: cinder.csi.openstack.org, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s1-n1, annotations: &annotations-d24ac4 {storage.alpha.kubernetes.io/migrated-plugins: 'other,kubernetes.io/cinder'}}, spec: {drivers: [{name: disk.s1, nodeID: id}, {name: lvm.s1, nodeID: id, allocatable: {count: 3}}, {name: cinder.csi.openstack.org, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s1-n2}, spec: {drivers: [{name: disk.s1, nodeID: id, allocatable: {count: 2}}, {name: lvm.s1, nodeID: id}, {name: cinder.csi.openstack.org, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s1-n3, annotations: *annotations-d24ac4}, spec: {drivers: [{name: disk.s1, nodeID: id, allocatable: {count: 2}}, {name: lvm.s1, nodeID: id}, {name: cinder.csi.openstack.org, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s1-n4, annotations: *annotations-d24ac4}, spec: {drivers: [{name: disk.s1, nodeID: id, allocatable: {count: 1}}, {name: lvm.s1, nodeID: id, allocatable: {count: 2}}, {name: cinder.csi.openstack.org, nodeID: id, allocatable: {count: 1}}]}}
  - {metadata: {name: s1-n5}, spec: {drivers: [{name: disk.s1, nodeID: id, allocatable: {count: 1}}, {name: lvm.s1, nodeID: id}, {name: cinder.csi.openstack.org, nodeID: id, allocatable: {count: 3}}]}}
  drivers:
  - {metadata: {name: lvm.s1}, spec: {storageCapacity: false}}
  classes:
  - {metadata: {name: s1-local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s1-zonal}, provisioner: disk.s1, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: *allowedTopologies-a19558}
  - {metadata: {name: s1-tracked}, provisioner: lvm.s1, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s1-immediate}, provisioner: disk.s1}
  capacities:
  - {metadata: {name: c0, namespace: s1}, storageClassName: s1-tracked, capacity: 5Gi}
  - {metadata: {name: c1, namespace: s1}, nodeTopology: {matchLabels: {kubernetes.io/hostname: s1-n3}}, storageClassName: s1-tracked, capacity: 30Gi}
  - {metadata: {name: c2, namespace: s1}, nodeTopology: *nodeTopology-d5cd43, storageClassName: s1-immediate, maximumVolumeSize: 10Gi}
  - {metadata: {name: c3, namespace: s1}, nodeTopology: *nodeTopology-6c8aaf, storageClassName: s1-tracked, capacity: 30Gi, maximumVolumeSize: 5Gi}
  - {metadata: {name: c4, namespace: s1}, nodeTopology: {matchLabels: {kubernetes.io/hostname: s1-n1}}, storageClassName: s1-tracked}
  volumes:
  - {metadata: {name: s1-b0, labels: {topology.kubernetes.io/zone: a____b}}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s1, volumeHandle: h2}, accessModes: [ReadWriteMany], claimRef: {namespace: s1, name: b0}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s1-n0]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s1-b1}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s1, volumeHandle: h5}, accessModes: [ReadWriteOnce], claimRef: {namespace: s1, name: b1}}, status: {phase: Bound}}
  - {metadata: {name: s1-b2}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s1, volumeHandle: h7}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s1, name: b2}}, status: {phase: Bound}}
  - {metadata: {name: s1-b3, labels: {failure-domain.beta.kubernetes.io/zone: c}}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s1, volumeHandle: h3}, accessModes: [ReadWriteOnce], claimRef: {namespace: s1, name: b3}}, status: {phase: Bound}}
  - {metadata: {name: s1-b4}, spec: {capacity: {storage: 1Gi}, cinder: {volumeID: v14}, accessModes: [ReadWriteOnce], claimRef: {namespace: s1, name: b4}}, status: {phase: Bound}}
  - {metadata: {name: s1-b5, labels: {topology.kubernetes.io/zone: a____b}}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s1, volumeHandle: h7}, accessModes: [ReadWriteOnce], claimRef: {namespace: s1, name: b5}, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s1-n0]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s1-b6}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s1, volumeHandle: h7}, accessModes: [ReadWriteMany], claimRef: {namespace: s1, name: b6}}, status: {phase: Bound}}
  - {metadata: {name: s1-b7, labels: {topology.kubernetes.io/zone: a____b}}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s1, volumeHandle: h7}, accessModes: [ReadWriteMany], claimRef: {namespace: s1, name: b7}}, status: {phase: Bound}}
  - {metadata: {name: s1-b8}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s1, volumeHandle: h0}, accessModes: [ReadWriteOnce], claimRef: {namespace: s1, name: b8}, nodeAffinity: *nodeAffinity-3b0546}, status: {phase: Bound}}
  - {metadata: {name: s1-b9, labels: &labels-4750a7 {topology.kubernetes.io/region: r, topology.kubernetes.io/zone: a__b}}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s1, volumeHandle: h3}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s1, name: b9}}, status: {phase: Bound}}
  - {metadata: {name: s1-f0}, spec: {capacity: {storage: 4Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s1-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-e8fcc1}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s1-n0]}]}]}}}, status: {phase: Pending}}
  - {metadata: {name: s1-f1}, spec: {capacity: {storage: 5Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s1-local, volumeMode: Block, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s1-n2]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s1-f2}, spec: {capacity: {storage: 6Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s1-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s1-n4]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s1-f3, labels: {speed: fast}}, spec: {capacity: {storage: 7Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s1-local, nodeAffinity: {required: {nodeSelectorTerms: [{}, {matchExpressions: *matchExpressions-12c25b}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s1-n2]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s1-f4}, spec: {capacity: {storage: 8Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s1-local, nodeAffinity: &nodeAffinity-72da02 {required: {nodeSelectorTerms: [{matchExpressions: &matchExpressions-923c92 [{key: topology.kubernetes.io/zone, operator: In, values: [c]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s1-f5, labels: {speed: fast}}, spec: {capacity: {storage: 9Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s1-local}, status: {phase: Available}}
  - {metadata: {name: s1-f6}, spec: {capacity: {storage: 10Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s1-tracked, volumeMode: Block, nodeAffinity: {required: {nodeSelectorTerms: [{}, {matchExpressions: *matchExpressions-12c25b}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s1-n5]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s1-f7}, spec: {capacity: {storage: 11Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s1, name: u7}, storageClassName: s1-tracked, nodeAffinity: *nodeAffinity-72da02}, status: {phase: Available}}
  - {metadata: {name: s1-f8}, spec: {capacity: {storage: 12Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s1-local, nodeAffinity: {required: {nodeSelectorTerms: [{}, {matchExpressions: *matchExpressions-12c25b}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s1-n1]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s1-f9}, spec: {capacity: {storage: 13Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s1-local, nodeAffinity: &nodeAffinity-d07600 {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/region, operator: Exists}, {key: topology.kubernetes.io/zone, operator: NotIn, values: [b]}]}]}}}, status: {phase: Available}}
  claims:
  - {metadata: {name: b0, namespace: s1, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s1-b0}}
  - {metadata: {name: b1, namespace: s1, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s1-b1}}
  - {metadata: {name: b2, namespace: s1, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s1-b2}}
  - {metadata: {name: b3, namespace: s1, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s1-b3}}
  - {metadata: {name: b4, namespace: s1, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s1-b4}}
  - {metadata: {name: b5, namespace: s1, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s1-b5}}
  - {metadata: {name: b6, namespace: s1, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s1-b6}}
  - {metadata: {name: b7, namespace: s1, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s1-b7}}
  - {metadata: {name: b8, namespace: s1, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s1-b8}}
  - {metadata: {name: b9, namespace: s1, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s1-b9}}
  - {metadata: {name: u0, namespace: s1}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s1-local, volumeMode: Block}}
  - {metadata: {name: u1, namespace: s1}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 5Gi}}, storageClassName: s1-local}}
  - {metadata: {name: u2, namespace: s1}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 8Gi}}, storageClassName: s1-tracked}}
  - {metadata: {name: u3, namespace: s1}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 5Gi}}, volumeMode: Block}}
  - {metadata: {name: u4, namespace: s1}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s1-zonal}}
  - {metadata: {name: u5, namespace: s1}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s1-local}}
  - {metadata: {name: u6, namespace: s1}, spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 2Gi}}, storageClassName: s1-local}}
  - {metadata: {name: u7, namespace: s1}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s1-immediate}}
  - {metadata: {name: u8, namespace: s1}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s1-local}}
  - {metadata: {name: u9, namespace: s1, annotations: {volume.kubernetes.io/selected-node: s1-n1}}, spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 5Gi}}, storageClassName: s1-local}}
  runtimeClasses:
  - {metadata: {name: s1-sandbox}, handler: sandbox, overhead: {podFixed: {cpu: 1500m}}}
  pods:
  - {metadata: {name: resident-0, namespace: s1}, spec: {volumes: [{name: b0, persistentVolumeClaim: {claimName: b0}}], containers: *containers-4b905e, nodeName: s1-n4}}
  - {metadata: {name: resident-1, namespace: s1}, spec: {volumes: [{name: u4, persistentVolumeClaim: {claimName: u4}}, {name: u7, persistentVolumeClaim: {claimName: u7}}, {name: inline, rbd: {monitors: [m0, m2], image: a}, image: {}}], containers: *containers-4b905e, nodeName: s1-n0}}
  - {metadata: {name: resident-2, namespace: s1}, spec: {volumes: [{name: b6, persistentVolumeClaim: {claimName: b6}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 12Gi}}, storageClassName: s1-local}}}}], containers: *containers-4b905e, nodeName: s1-n1}}
  - {metadata: {name: resident-3, namespace: s1}, spec: {volumes: &volumes-e35116 [{name: u5, persistentVolumeClaim: {claimName: u5}}], containers: *containers-4b905e, nodeName: s1-n3}, status: {phase: Succeeded}}
  - {metadata: {name: resident-4, namespace: s1}, spec: {volumes: [{name: b9, persistentVolumeClaim: {claimName: b9}}, {name: u3, persistentVolumeClaim: {claimName: u3}}], containers: *containers-4b905e, nodeName: s1-n0}}
  - {metadata: {name: resident-5, namespace: s1}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 12Gi}}, storageClassName: s1-local}}}}], containers: *containers-4b905e, nodeName: s1-n2}}
  - {metadata: {name: resident-6, namespace: s1}, spec: {volumes: [{name: u0, persistentVolumeClaim: {claimName: u0}}, {name: inline, iscsi: &iscsi-fc3f1d {targetPortal: portal, iqn: 'iqn.2001-04.com.example:d1', lun: 0}}], containers: *containers-4b905e, nodeName: s1-n1}}
  candidates:
  - {metadata: {name: candidate-0, namespace: s1}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s1-zonal, volumeMode: Block}}}}], containers: *containers-4b905e, runtimeClassName: s1-sandbox}}
  - {metadata: {name: candidate-1, namespace: s1}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 12Gi}}, storageClassName: s1-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s1-sandbox}}
  - {metadata: {name: candidate-2, namespace: s1}, spec: {volumes: [{name: u0, persistentVolumeClaim: {claimName: u0}}, {name: e1, ephemeral: &ephemeral-6a0273 {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s1-zonal}}}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-3, namespace: s1}, spec: {volumes: [{name: e0, ephemeral: *ephemeral-6a0273}, {name: u4, persistentVolumeClaim: {claimName: u4}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-4, namespace: s1}, spec: *spec-78e697}
  - {metadata: {name: candidate-5, namespace: s1}, spec: {volumes: [{name: u8, persistentVolumeClaim: {claimName: u8}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 5Gi}}, storageClassName: s1-local}}}}, {name: inline, cinder: {volumeID: v1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-6, namespace: s1}, spec: {volumes: [{name: u7, persistentVolumeClaim: {claimName: u7}}, {name: inline, cinder: {volumeID: v1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-7, namespace: s1}, spec: {volumes: [{name: b8, persistentVolumeClaim: {claimName: b8}}, {name: b9, persistentVolumeClaim: {claimName: b9}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-8, namespace: s1}, spec: {volumes: [{name: u2, persistentVolumeClaim: {claimName: u2}}, {name: u3, persistentVolumeClaim: {claimName: u3}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-9, namespace: s1}, spec: {volumes: [{name: u6, persistentVolumeClaim: {claimName: u6}}, {name: inline, iscsi: *iscsi-fc3f1d}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-10, namespace: s1}, spec: {volumes: [{name: u2, persistentVolumeClaim: {claimName: u2}}, {name: inline, cinder: {volumeID: v0}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-11, namespace: s1}, spec: {volumes: [{name: e0, ephemeral: *ephemeral-6a0273}, {name: u5, persistentVolumeClaim: {claimName: u5}}], containers: *containers-4b905e, runtimeClassName: s1-sandbox}}
  - {metadata: {name: candidate-12, namespace: s1}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 8Gi}}, storageClassName: s1-tracked}}}}, {name: u3, persistentVolumeClaim: {claimName: u3}}, {name: inline, cinder: {volumeID: v1}}], containers: *containers-4b905e, runtimeClassName: s1-sandbox}}
  - {metadata: {name: candidate-13, namespace: s1}, spec: {volumes: [{name: b6, persistentVolumeClaim: {claimName: b6}}, {name: u8, persistentVolumeClaim: {claimName: u8}}, {name: u5, persistentVolumeClaim: {claimName: u5}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-14, namespace: s1}, spec: {volumes: [{name: u9, persistentVolumeClaim: {claimName: u9}}, {name: inline, rbd: {monitors: [m0, m0], image: a}, image: {}}], containers: *containers-4b905e}}
- name: s2
  answers: yyyyyy yyyyyy nnnnnn nnnnnn nnnnnn nnnnny nynnyn nnnnnn nynnyn nnnynn nnnnnn nnnnnn nnnnnn nnnnnn nnnnnn
  nodes:
  - {metadata: {name: s2-n0, labels: {kubernetes.io/hostname: s2-n0, runtime: gvisor, topology.gke.io/zone: a, topology.kubernetes.io/region: r}}, spec: *spec-2dbc97, status: *status-a52acd}
  - {metadata: {name: s2-n1, labels: {kubernetes.io/hostname: s2-n1, runtime: gvisor, topology.gke.io/zone: b, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s2-n2, labels: {failure-domain.beta.kubernetes.io/zone: c, kubernetes.io/hostname: s2-n2, runtime: gvisor, topology.gke.io/zone: c, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: s2-n3, labels: {kubernetes.io/hostname: s2-n3, runtime: runc, topology.gke.io/zone: a, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s2-n4, labels: {kubernetes.io/hostname: s2-n4, runtime: gvisor, topology.gke.io/zone: b, topology.kubernetes.io/region: r, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s2-n5, labels: {kubernetes.io/hostname: s2-n5, runtime: gvisor, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  csiNodes:
  - {metadata: {name: s2-n0, annotations: &annotations-b23827 {storage.alpha.kubernetes.io/migrated-plugins: 'other,kubernetes.io/gce-pd'}}, spec: {drivers: [{name: disk.s2, nodeID: id, allocatable: {count: 3}}, {name: lvm.s2, nodeID: id, allocatable: {count: 1}}, {name: pd.csi.storage.gke.io, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s2-n1}, spec: {drivers: [{name: disk.s2, nodeID: id, allocatable: {count: 2}}, {name: lvm.s2, nodeID: id, allocatable: {count: 2}}, {name: pd.csi.storage.gke.io, nodeID: id, allocatable: {count: 1}}]}}
  - {metadata: {name: s2-n2}, spec: {drivers: [{name: disk.s2, nodeID: id, allocatable: {count: 3}}, {name: lvm.s2, nodeID: id, allocatable: {count: 1}}, {name: pd.csi.storage.gke.io, nodeID: id, allocatable: {count: 3}}]}}
  - {metadata: {name: s2-n4}, spec: {drivers: [{name: disk.s2, nodeID: id, allocatable: {count: 1}}, {name: lvm.s2, nodeID: id, allocatable: {count: 3}}, {name: pd.csi.storage.gke.io, nodeID: id}]}}
  - {metadata: {name: s2-n5}, spec: {drivers: [{name: disk.s2, nodeID: id, allocatable: {count: 1}}, {name: lvm.s2, nodeID: id, allocatable: {count: 2}}, {name: pd.csi.storage.gke.io, nodeID: id, allocatable: {count: 2}}]}}
  drivers:
  - {metadata: {name: lvm.s2}, spec: {storageCapacity: false}}
  classes:
  - {metadata: {name: s2-local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s2-zonal}, provisioner: disk.s2, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s2-tracked}, provisioner: lvm.s2, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: *allowedTopologies-d42495}
  - {metadata: {name: s2-immediate}, provisioner: disk.s2}
  capacities:
  - {metadata: {name: c0, namespace: s2}, nodeTopology: &nodeTopology-c68367 {matchLabels: {topology.kubernetes.io/zone: a}}, storageClassName: s2-tracked}
  - {metadata: {name: c1, namespace: s2}, nodeTopology: {}, storageClassName: s2-tracked, maximumVolumeSize: 10Gi}
  - {metadata: {name: c2, namespace: s2}, nodeTopology: *nodeTopology-d5cd43, storageClassName: s2-immediate, capacity: 5Gi}
  - {metadata: {name: c3, namespace: s2}, nodeTopology: *nodeTopology-6c8aaf, storageClassName: s2-tracked, capacity: 30Gi, maximumVolumeSize: 5Gi}
  - {metadata: {name: c4, namespace: s2}, nodeTopology: *nodeTopology-d436c8, storageClassName: s2-tracked, capacity: 30Gi}
  volumes:
  - {metadata: {name: s2-b0, labels: {topology.kubernetes.io/region: other}}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /5}, accessModes: [ReadWriteMany], claimRef: {namespace: s2, name: b0}}, status: {phase: Bound}}
  - {metadata: {name: s2-b1, labels: &labels-be679e {failure-domain.beta.kubernetes.io/zone: b}}, spec: {capacity: {storage: 1Gi}, gcePersistentDisk: {pdName: d11}, accessModes: [ReadWriteMany], claimRef: {namespace: s2, name: b1}}, status: {phase: Bound}}
  - {metadata: {name: s2-b2}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s2, volumeHandle: h2}, accessModes: [ReadWriteMany], claimRef: {namespace: s2, name: b2}}, status: {phase: Bound}}
  - {metadata: {name: s2-b3, labels: &labels-bc2120 {failure-domain.beta.kubernetes.io/zone: a}}, spec: {capacity: {storage: 1Gi}, gcePersistentDisk: {pdName: d13}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s2, name: b3}}, status: {phase: Bound}}
  - {metadata: {name: s2-b4, labels: {topology.kubernetes.io/region: other}}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s2, volumeHandle: h5}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s2, name: b4}}, status: {phase: Bound}}
  - {metadata: {name: s2-b5, labels: {topology.kubernetes.io/zone: a}}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /7}, accessModes: [ReadWriteMany], claimRef: {namespace: s2, name: b5}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-923c92}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s2-n5]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s2-b6}, spec: {capacity: {storage: 1Gi}, gcePersistentDisk: {pdName: d16}, accessModes: [ReadWriteOnce], claimRef: {namespace: s2, name: b6}}, status: {phase: Bound}}
  - {metadata: {name: s2-b7, labels: {topology.kubernetes.io/zone: a____b}}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s2, volumeHandle: h3}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s2, name: b7}, nodeAffinity: *nodeAffinity-65a116}, status: {phase: Bound}}
  - {metadata: {name: s2-b8, labels: {topology.kubernetes.io/region: other}}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s2, volumeHandle: h6}, accessModes: [ReadWriteMany], claimRef: {namespace: s2, name: b8}}, status: {phase: Bound}}
  - {metadata: {name: s2-b9, labels: {topology.kubernetes.io/zone: b}}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s2, volumeHandle: h3}, accessModes: [ReadWriteOnce], claimRef: {namespace: s2, name: b9}, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s2-n5]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s2-f0}, spec: {capacity: {storage: 4Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s2-local}, status: {phase: Pending}}
  - {metadata: {name: s2-f1, labels: {speed: fast}}, spec: {capacity: {storage: 5Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s2-local}, status: {phase: Available}}
  - {metadata: {name: s2-f2, labels: {speed: fast}}, spec: {capacity: {storage: 6Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s2-tracked, nodeAffinity: &nodeAffinity-5c2c2a {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-e8fcc1}]}}}, status: {phase: Available}}
  - {metadata: {name: s2-f3}, spec: {capacity: {storage: 7Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s2, name: u3, uid: gone}, storageClassName: s2-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s2-n3]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s2-f4, labels: {speed: fast}}, spec: {capacity: {storage: 8Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s2-zonal, nodeAffinity: *nodeAffinity-65a116}, status: {phase: Available}}
  - {metadata: {name: s2-f5}, spec: {capacity: {storage: 9Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s2-local, volumeMode: Block, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s2-n1]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s2-f6, labels: {speed: fast}}, spec: {capacity: {storage: 10Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s2-zonal, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s2-n5]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s2-f7, labels: {speed: fast}}, spec: {capacity: {storage: 11Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s2-zonal, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s2-n1]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s2-f8}, spec: {capacity: {storage: 12Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s2, name: u8}, storageClassName: s2-tracked, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s2-n3]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s2-f9}, spec: {capacity: {storage: 13Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s2-tracked, nodeAffinity: *nodeAffinity-d07600}, status: {phase: Available}}
  claims:
  - {metadata: {name: b0, namespace: s2, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s2-b0}}
  - {metadata: {name: b1, namespace: s2, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s2-b1}}
  - {metadata: {name: b2, namespace: s2, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s2-b2}}
  - {metadata: {name: b3, namespace: s2, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s2-b3}}
  - {metadata: {name: b4, namespace: s2, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s2-b4}}
  - {metadata: {name: b5, namespace: s2, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s2-b5}}
  - {metadata: {name: b6, namespace: s2, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s2-b6}}
  - {metadata: {name: b7, namespace: s2, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s2-b7}}
  - {metadata: {name: b8, namespace: s2, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s2-b8}}
  - {metadata: {name: b9, namespace: s2, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s2-b9}}
  - {metadata: {name: u0, namespace: s2}, spec: {accessModes: [ReadWriteOncePod], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 8Gi}}, storageClassName: s2-local}}
  - {metadata: {name: u1, namespace: s2}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 5Gi}}, storageClassName: s2-immediate}}
  - {metadata: {name: u2, namespace: s2}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 8Gi}}, storageClassName: s2-local}}
  - {metadata: {name: u3, namespace: s2}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s2-tracked}}
  - {metadata: {name: u4, namespace: s2}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 5Gi}}, storageClassName: s2-tracked, volumeMode: Block}}
  - {metadata: {name: u5, namespace: s2}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 8Gi}}, storageClassName: s2-local, volumeMode: Block}}
  - {metadata: {name: u6, namespace: s2}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s2-local}}
  - {metadata: {name: u7, namespace: s2}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s2-tracked}}
  - {metadata: {name: u8, namespace: s2}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s2-local}}
  - {metadata: {name: u9, namespace: s2}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s2-local}}
  runtimeClasses:
  - {metadata: {name: s2-sandbox}, handler: sandbox, scheduling: {tolerations: [{key: sandbox, operator: Exists}]}}
  pods:
  - {metadata: {name: resident-0, namespace: s2}, spec: {volumes: [{name: b6, persistentVolumeClaim: {claimName: b6}}, {name: u0, persistentVolumeClaim: {claimName: u0}}], containers: *containers-4b905e, nodeName: s2-n2}}
  - {metadata: {name: resident-1, namespace: s2}, spec: {volumes: [{name: u5, persistentVolumeClaim: {claimName: u5}}, {name: b0, persistentVolumeClaim: {claimName: b0}}], containers: *containers-4b905e, nodeName: s2-n0}}
  - {metadata: {name: resident-2, namespace: s2, deletionTimestamp: "1970-01-01T00:00:01Z"}, spec: {volumes: [{name: u1, persistentVolumeClaim: {claimName: u1}}, {name: u7, persistentVolumeClaim: {claimName: u7}}], containers: *containers-4b905e, nodeName: s2-n2}}
  - {metadata: {name: resident-3, namespace: s2}, spec: {volumes: [{name: b0, persistentVolumeClaim: {claimName: b0}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s2-tracked}}}}], containers: *containers-4b905e, nodeName: s2-n0}}
  - {metadata: {name: resident-4, namespace: s2}, spec: {volumes: [{name: b5, persistentVolumeClaim: {claimName: b5}}, {name: u6, persistentVolumeClaim: {claimName: u6}}], containers: *containers-4b905e, nodeName: s2-n5}, status: {phase: Succeeded}}
  - {metadata: {name: resident-5, namespace: s2, deletionTimestamp: "1970-01-01T00:00:01Z"}, spec: {volumes: [{name: u4, persistentVolumeClaim: {claimName: u4}}, {name: u8, persistentVolumeClaim: {claimName: u8}}], containers: *containers-4b905e, nodeName: s2-n5}}
  - {metadata: {name: resident-6, namespace: s2, deletionTimestamp: "1970-01-01T00:00:01Z"}, spec: {volumes: [{name: u2, persistentVolumeClaim: {claimName: u2}}], containers: *containers-4b905e, nodeName: s2-n5}}
  candidates:
  - {metadata: {name: candidate-0, namespace: s2}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s2-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s2-sandbox}}
  - {metadata: {name: candidate-1, namespace: s2}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 2Gi}}, storageClassName: s2-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s2-sandbox}}
  - {metadata: {name: candidate-2, namespace: s2}, spec: {volumes: [{name: u6, persistentVolumeClaim: {claimName: u6}}, {name: u5, persistentVolumeClaim: {claimName: u5}}, {name: inline, gcePersistentDisk: {pdName: d1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-3, namespace: s2}, spec: &spec-2f13b2 {volumes: [{name: u2, persistentVolumeClaim: {claimName: u2}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-4, namespace: s2}, spec: {volumes: [{name: u9, persistentVolumeClaim: {claimName: u9}}, {name: b7, persistentVolumeClaim: {claimName: b7}}, {name: u5, persistentVolumeClaim: {claimName: u5}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-5, namespace: s2}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteMany], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 12Gi}}, storageClassName: s2-tracked}}}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-6, namespace: s2}, spec: {volumes: &volumes-36de71 [{name: b7, persistentVolumeClaim: {claimName: b7}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-7, namespace: s2}, spec: {volumes: [{name: b0, persistentVolumeClaim: {claimName: b0}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-8, namespace: s2}, spec: {volumes: [{name: b9, persistentVolumeClaim: {claimName: b9}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s2-zonal}}}}, {name: inline, rbd: {monitors: [m1, m0], image: a}, image: {}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-9, namespace: s2}, spec: {volumes: [{name: b3, persistentVolumeClaim: {claimName: b3}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-10, namespace: s2}, spec: {volumes: *volumes-e35116, containers: *containers-4b905e}}
  - {metadata: {name: candidate-11, namespace: s2}, spec: {volumes: [{name: b5, persistentVolumeClaim: {claimName: b5}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-12, namespace: s2}, spec: {volumes: [{name: u9, persistentVolumeClaim: {claimName: u9}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-13, namespace: s2}, spec: {volumes: [{name: b2, persistentVolumeClaim: {claimName: b2}}, {name: b0, persistentVolumeClaim: {claimName: b0}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-14, namespace: s2}, spec: {volumes: [{name: u3, persistentVolumeClaim: {claimName: u3}}, {name: u6, persistentVolumeClaim: {claimName: u6}}, {name: b2, persistentVolumeClaim: {claimName: b2}}], containers: *containers-4b905e, runtimeClassName: s2-sandbox}}
- name: s3
  answers: ynnnnn ynnnnn yyyyyy ynnnyn nnnnyn yyyyyy nnnnnn nnnnyn nnnnnn nnnnnn ynnynn nnnnnn nnnnnn ynyyyy nnnnnn
  nodes:
  - {metadata: {name: s3-n0, labels: {failure-domain.beta.kubernetes.io/zone: a, kubernetes.io/hostname: s3-n0, runtime: gvisor, topology.disk.csi.azure.com/zone: a, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s3-n1, labels: {kubernetes.io/hostname: s3-n1, runtime: gvisor, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s3-n2, labels: {failure-domain.beta.kubernetes.io/zone: b, kubernetes.io/hostname: s3-n2, runtime: gvisor, topology.disk.csi.azure.com/zone: c, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: s3-n3, labels: {failure-domain.beta.kubernetes.io/zone: a, kubernetes.io/hostname: s3-n3, runtime: gvisor, topology.disk.csi.azure.com/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s3-n4, labels: {kubernetes.io/hostname: s3-n4, runtime: runc, topology.disk.csi.azure.com/zone: b, topology.kubernetes.io/region: r, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s3-n5, labels: {kubernetes.io/hostname: s3-n5, rack: "1", runtime: gvisor, topology.disk.csi.azure.com/zone: c}}, status: *status-a52acd}
  csiNodes:
  - {metadata: {name: s3-n0}, spec: {drivers: [{name: disk.s3, nodeID: id, allocatable: {count: 3}}, {name: lvm.s3, nodeID: id, allocatable: {count: 3}}, {name: disk.csi.azure.com, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s3-n1, annotations: &annotations-c04b73 {storage.alpha.kubernetes.io/migrated-plugins: 'other,kubernetes.io/azure-disk'}}, spec: {drivers: [{name: disk.s3, nodeID: id, allocatable: {count: 3}}, {name: lvm.s3, nodeID: id, allocatable: {count: 3}}, {name: disk.csi.azure.com, nodeID: id, allocatable: {count: 1}}]}}
  - {metadata: {name: s3-n2, annotations: *annotations-c04b73}, spec: {drivers: [{name: disk.s3, nodeID: id, allocatable: {count: 3}}, {name: lvm.s3, nodeID: id, allocatable: {count: 2}}, {name: disk.csi.azure.com, nodeID: id, allocatable: {count: 1}}]}}
  - {metadata: {name: s3-n4, annotations: *annotations-c04b73}, spec: {drivers: [{name: disk.s3, nodeID: id, allocatable: {count: 1}}, {name: lvm.s3, nodeID: id, allocatable: {count: 2}}, {name: disk.csi.azure.com, nodeID: id, allocatable: {count: 1}}]}}
  - {metadata: {name: s3-n5, annotations: *annotations-c04b73}, spec: {drivers: [{name: disk.s3, nodeID: id, allocatable: {count: 1}}, {name: lvm.s3, nodeID: id, allocatable: {count: 2}}, {name: disk.csi.azure.com, nodeID: id, allocatable: {count: 1}}]}}
  drivers:
  - {metadata: {name: lvm.s3}, spec: {storageCapacity: true}}
  classes:
  - {metadata: {name: s3-local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s3-zonal}, provisioner: kubernetes.io/azure-disk, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: *allowedTopologies-a19558}
  - {metadata: {name: s3-tracked}, provisioner: lvm.s3, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s3-immediate}, provisioner: disk.s3}
  capacities:
  - {metadata: {name: c0, namespace: s3}, nodeTopology: {matchLabels: {kubernetes.io/hostname: s3-n4}}, storageClassName: s3-tracked, maximumVolumeSize: 10Gi}
  - {metadata: {name: c1, namespace: s3}, nodeTopology: {}, storageClassName: s3-tracked, capacity: 5Gi}
  - {metadata: {name: c2, namespace: s3}, nodeTopology: {}, storageClassName: s3-tracked, capacity: 5Gi}
  - {metadata: {name: c3, namespace: s3}, storageClassName: s3-tracked, capacity: 30Gi, maximumVolumeSize: 5Gi}
  - {metadata: {name: c4, namespace: s3}, nodeTopology: *nodeTopology-d5cd43, storageClassName: s3-tracked}
  volumes:
  - {metadata: {name: s3-b0}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s3, volumeHandle: h6}, accessModes: [ReadWriteOnce], claimRef: {namespace: s3, name: b0}}, status: {phase: Bound}}
  - {metadata: {name: s3-b1}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s3, volumeHandle: h6}, accessModes: [ReadWriteMany], claimRef: {namespace: s3, name: b1}, nodeAffinity: *nodeAffinity-72da02}, status: {phase: Bound}}
  - {metadata: {name: s3-b2, labels: {topology.kubernetes.io/region: other}}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s3, volumeHandle: h5}, accessModes: [ReadWriteMany], claimRef: {namespace: s3, name: b2}, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Bound}}
  - {metadata: {name: s3-b3, labels: {topology.kubernetes.io/region: other}}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /2}, accessModes: [ReadWriteOnce], claimRef: {namespace: s3, name: b3}}, status: {phase: Bound}}
  - {metadata: {name: s3-b4, labels: {topology.kubernetes.io/zone: b}}, spec: {capacity: {storage: 1Gi}, azureDisk: {diskName: d, diskURI: /subscriptions/d14, kind: Managed}, accessModes: [ReadWriteMany], claimRef: {namespace: s3, name: b4}, nodeAffinity: &nodeAffinity-02887a {required: {nodeSelectorTerms: [{matchExpressions: [{key: failure-domain.beta.kubernetes.io/zone, operator: In, values: [a]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s3-b5, labels: *labels-bc2120}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s3, volumeHandle: h5}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s3, name: b5}}, status: {phase: Bound}}
  - {metadata: {name: s3-b6}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /0}, accessModes: [ReadWriteMany], claimRef: {namespace: s3, name: b6}}, status: {phase: Bound}}
  - {metadata: {name: s3-b7}, spec: {capacity: {storage: 1Gi}, azureDisk: {diskName: d, diskURI: /subscriptions/d17, kind: Managed}, accessModes: [ReadWriteOnce], claimRef: {namespace: s3, name: b7}}, status: {phase: Bound}}
  - {metadata: {name: s3-b8}, spec: {capacity: {storage: 1Gi}, azureDisk: {diskName: d, diskURI: /subscriptions/d18, kind: Managed}, accessModes: [ReadWriteMany], claimRef: {namespace: s3, name: b8}}, status: {phase: Bound}}
  - {metadata: {name: s3-b9}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s3, volumeHandle: h6}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s3, name: b9}}, status: {phase: Bound}}
  - {metadata: {name: s3-f0}, spec: {capacity: {storage: 4Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s3-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s3-n4]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s3-f1}, spec: {capacity: {storage: 5Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s3-local, nodeAffinity: &nodeAffinity-c70d14 {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/region, operator: Exists}, {key: topology.kubernetes.io/zone, operator: NotIn, values: [c]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s3-f2}, spec: {capacity: {storage: 6Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s3-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-af5cbb}, {matchExpressions: *matchExpressions-af5cbb}]}}}, status: {phase: Available}}
  - {metadata: {name: s3-f3}, spec: {capacity: {storage: 7Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s3-tracked}, status: {phase: Available}}
  - {metadata: {name: s3-f4}, spec: {capacity: {storage: 8Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s3-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s3-n5]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s3-f5}, spec: {capacity: {storage: 9Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s3-local, nodeAffinity: {required: {nodeSelectorTerms: [{}, {matchExpressions: *matchExpressions-12c25b}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s3-n3]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s3-f6}, spec: {capacity: {storage: 10Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s3-local}, status: {phase: Pending}}
  - {metadata: {name: s3-f7}, spec: {capacity: {storage: 11Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s3-zonal, volumeMode: Block, nodeAffinity: *nodeAffinity-65a116}, status: {phase: Available}}
  - {metadata: {name: s3-f8}, spec: {capacity: {storage: 12Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s3-local, volumeMode: Block, nodeAffinity: *nodeAffinity-d07600}, status: {phase: Available}}
  - {metadata: {name: s3-f9}, spec: {capacity: {storage: 13Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s3-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s3-n3]}]}]}}}, status: {phase: Available}}
  claims:
  - {metadata: {name: b0, namespace: s3, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s3-b0}}
  - {metadata: {name: b1, namespace: s3, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s3-b1}}
  - {metadata: {name: b2, namespace: s3, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s3-b2}}
  - {metadata: {name: b3, namespace: s3, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s3-b3}}
  - {metadata: {name: b4, namespace: s3, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s3-b4}}
  - {metadata: {name: b5, namespace: s3, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s3-b5}}
  - {metadata: {name: b6, namespace: s3, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s3-b6}}
  - {metadata: {name: b7, namespace: s3, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s3-b7}}
  - {metadata: {name: b8, namespace: s3, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s3-b8}}
  - {metadata: {name: b9, namespace: s3, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s3-b9}}
  - {metadata: {name: u0, namespace: s3, annotations: {volume.kubernetes.io/selected-node: s3-n5}}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 5Gi}}, storageClassName: s3-tracked}}
  - {metadata: {name: u1, namespace: s3}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 12Gi}}, storageClassName: s3-local, volumeMode: Block}}
  - {metadata: {name: u2, namespace: s3}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s3-tracked}}
  - {metadata: {name: u3, namespace: s3, annotations: {volume.kubernetes.io/selected-node: s3-n1}}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 8Gi}}, storageClassName: s3-zonal}}
  - {metadata: {name: u4, namespace: s3}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s3-tracked}}
  - {metadata: {name: u5, namespace: s3}, spec: {accessModes: [ReadWriteOncePod], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 8Gi}}, storageClassName: s3-zonal}}
  - {metadata: {name: u6, namespace: s3}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s3-tracked, volumeMode: Block}}
  - {metadata: {name: u7, namespace: s3}, spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 12Gi}}, storageClassName: s3-immediate}}
  - {metadata: {name: u8, namespace: s3}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 2Gi}}}}
  - {metadata: {name: u9, namespace: s3}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 5Gi}}, storageClassName: s3-local}}
  runtimeClasses:
  - {metadata: {name: s3-sandbox}, handler: sandbox, overhead: {podFixed: {cpu: 2500m}}, scheduling: {nodeSelector: {runtime: gvisor}, tolerations: [{key: sandbox, operator: Exists}]}}
  pods:
  - {metadata: {name: resident-0, namespace: s3, deletionTimestamp: "1970-01-01T00:00:01Z"}, spec: {volumes: [{name: u7, persistentVolumeClaim: {claimName: u7}}, {name: b0, persistentVolumeClaim: {claimName: b0}}, {name: inline, iscsi: {targetPortal: portal, iqn: 'iqn.2001-04.com.example:d1', lun: 0, readOnly: true}}], containers: *containers-4b905e, nodeName: s3-n1}}
  - {metadata: {name: resident-1, namespace: s3}, spec: {volumes: [{name: b0, persistentVolumeClaim: {claimName: b0}}, {name: u7, persistentVolumeClaim: {claimName: u7}}, {name: inline, iscsi: *iscsi-3db1c2}], containers: *containers-4b905e, nodeName: s3-n4}}
  - {metadata: {name: resident-2, namespace: s3}, spec: {volumes: [{name: u2, persistentVolumeClaim: {claimName: u2}}, {name: u8, persistentVolumeClaim: {claimName: u8}}, {name: inline, azureDisk: {diskName: d, diskURI: /subscriptions/d0, kind: Managed}}], containers: *containers-4b905e, nodeName: s3-n1}}
  - {metadata: {name: resident-3, namespace: s3}, spec: {volumes: &volumes-456e15 [{name: b1, persistentVolumeClaim: {claimName: b1}}], containers: *containers-4b905e, nodeName: s3-n0}, status: {phase: Succeeded}}
  - {metadata: {name: resident-4, namespace: s3}, spec: {volumes: [{name: u8, persistentVolumeClaim: {claimName: u8}}, {name: b9, persistentVolumeClaim: {claimName: b9}}], containers: *containers-4b905e, nodeName: s3-n2}}
  - {metadata: {name: resident-5, namespace: s3}, spec: {volumes: [{name: u6, persistentVolumeClaim: {claimName: u6}}, {name: inline, azureDisk: {diskName: d, diskURI: /subscriptions/d1, kind: Managed}}], containers: *containers-4b905e, nodeName: s3-n5}}
  - {metadata: {name: resident-6, namespace: s3}, spec: {volumes: [{name: b5, persistentVolumeClaim: {claimName: b5}}, {name: b0, persistentVolumeClaim: {claimName: b0}}], containers: *containers-4b905e, nodeName: s3-n1}}
  candidates:
  - {metadata: {name: candidate-0, namespace: s3}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 2Gi}}, storageClassName: s3-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s3-sandbox}}
  - {metadata: {name: candidate-1, namespace: s3}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s3-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s3-sandbox}}
  - {metadata: {name: candidate-2, namespace: s3}, spec: *spec-2f13b2}
  - {metadata: {name: candidate-3, namespace: s3}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 12Gi}}, storageClassName: s3-zonal}}}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-4, namespace: s3}, spec: &spec-c3be11 {volumes: &volumes-f41907 [{name: u4, persistentVolumeClaim: {claimName: u4}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-5, namespace: s3}, spec: {volumes: [{name: u6, persistentVolumeClaim: {claimName: u6}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-6, namespace: s3}, spec: {volumes: [{name: u5, persistentVolumeClaim: {claimName: u5}}, {name: b1, persistentVolumeClaim: {claimName: b1}}, {name: inline, iscsi: *iscsi-fc3f1d}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-7, namespace: s3}, spec: *spec-c3be11}
  - {metadata: {name: candidate-8, namespace: s3}, spec: &spec-59b67c {volumes: [{name: u3, persistentVolumeClaim: {claimName: u3}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-9, namespace: s3}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s3-tracked}}}}, {name: u3, persistentVolumeClaim: {claimName: u3}}, {name: inline, iscsi: &iscsi-8894a0 {targetPortal: portal, iqn: 'iqn.2001-04.com.example:d0', lun: 0, readOnly: true}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-10, namespace: s3}, spec: {volumes: [{name: u6, persistentVolumeClaim: {claimName: u6}}], containers: *containers-4b905e, runtimeClassName: s3-sandbox}}
  - {metadata: {name: candidate-11, namespace: s3}, spec: {volumes: &volumes-1379ce [{name: u8, persistentVolumeClaim: {claimName: u8}}], containers: *containers-4b905e, runtimeClassName: s3-sandbox}}
  - {metadata: {name: candidate-12, namespace: s3}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s3-local}}}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 12Gi}}, storageClassName: s3-tracked}}}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-13, namespace: s3}, spec: {volumes: [{name: u2, persistentVolumeClaim: {claimName: u2}}, {name: inline, azureDisk: {diskName: d, diskURI: /subscriptions/d1, kind: Managed}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-14, namespace: s3}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s3-tracked}}}}, {name: u7, persistentVolumeClaim: {claimName: u7}}], containers: *containers-4b905e}}
- name: s4
  answers: nyynnn nyynnn yyynyn nnnnnn nnnnnn nnnnnn yyynyn nnnnnn nnnnnn yyynyn nnnnnn yyynyn yyynyn nnnnnn nnnnnn
  nodes:
  - {metadata: {name: s4-n0, labels: {kubernetes.io/hostname: s4-n0, rack: a, runtime: gvisor, topology.kubernetes.io/region: r}}, status: *status-a52acd}
  - {metadata: {name: s4-n1, labels: {kubernetes.io/hostname: s4-n1, rack: b, runtime: gvisor, topology.kubernetes.io/region: r, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s4-n2, labels: {failure-domain.beta.kubernetes.io/zone: a, kubernetes.io/hostname: s4-n2, rack: c, runtime: gvisor, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: s4-n3, labels: {kubernetes.io/hostname: s4-n3.example.com, rack: "1", runtime: runc}}, spec: *spec-2dbc97, status: *status-a52acd}
  - {metadata: {name: s4-n4, labels: {kubernetes.io/hostname: s4-n4, rack: b, runtime: gvisor}}, status: *status-a52acd}
  - {metadata: {name: s4-n5, labels: {kubernetes.io/hostname: s4-n5, rack: c, runtime: gvisor, topology.kubernetes.io/region: r}}, spec: *spec-2dbc97, status: *status-a52acd}
  csiNodes:
  - {metadata: {name: s4-n0, annotations: &annotations-453f22 {storage.alpha.kubernetes.io/migrated-plugins: 'other,kubernetes.io/portworx-volume'}}, spec: {drivers: [{name: disk.s4, nodeID: id, allocatable: {count: 2}}, {name: lvm.s4, nodeID: id}, {name: pxd.portworx.com, nodeID: id}]}}
  - {metadata: {name: s4-n1, annotations: *annotations-453f22}, spec: {drivers: [{name: disk.s4, nodeID: id, allocatable: {count: 3}}, {name: lvm.s4, nodeID: id, allocatable: {count: 3}}, {name: pxd.portworx.com, nodeID: id, allocatable: {count: 3}}]}}
  - {metadata: {name: s4-n2, annotations: *annotations-453f22}, spec: {drivers: [{name: disk.s4, nodeID: id, allocatable: {count: 1}}, {name: lvm.s4, nodeID: id}, {name: pxd.portworx.com, nodeID: id}]}}
  - {metadata: {name: s4-n3, annotations: *annotations-453f22}, spec: {drivers: [{name: disk.s4, nodeID: id}, {name: lvm.s4, nodeID: id, allocatable: {count: 1}}, {name: pxd.portworx.com, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s4-n4, annotations: *annotations-453f22}, spec: {drivers: [{name: disk.s4, nodeID: id, allocatable: {count: 3}}, {name: lvm.s4, nodeID: id}, {name: pxd.portworx.com, nodeID: id}]}}
  - {metadata: {name: s4-n5, annotations: *annotations-453f22}, spec: {drivers: [{name: disk.s4, nodeID: id, allocatable: {count: 3}}, {name: lvm.s4, nodeID: id, allocatable: {count: 2}}, {name: pxd.portworx.com, nodeID: id}]}}
  drivers:
  - {metadata: {name: lvm.s4}, spec: {storageCapacity: true}}
  classes:
  - {metadata: {name: s4-local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s4-zonal}, provisioner: disk.s4, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: *allowedTopologies-d42495}
  - {metadata: {name: s4-tracked}, provisioner: lvm.s4, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s4-immediate}, provisioner: disk.s4}
  capacities:
  - {metadata: {name: c0, namespace: s4}, nodeTopology: {matchLabels: {kubernetes.io/hostname: s4-n2}}, storageClassName: s4-tracked, capacity: 10Gi}
  - {metadata: {name: c1, namespace: s4}, storageClassName: s4-immediate, capacity: 30Gi, maximumVolumeSize: 5Gi}
  - {metadata: {name: c2, namespace: s4}, nodeTopology: *nodeTopology-d5cd43, storageClassName: s4-tracked, capacity: 10Gi}
  - {metadata: {name: c3, namespace: s4}, nodeTopology: *nodeTopology-d5cd43, storageClassName: s4-tracked}
  - {metadata: {name: c4, namespace: s4}, storageClassName: s4-immediate, maximumVolumeSize: 10Gi}
  volumes:
  - {metadata: {name: s4-b0, labels: {topology.kubernetes.io/region: other}}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /4}, accessModes: [ReadWriteMany], claimRef: {namespace: s4, name: b0}}, status: {phase: Bound}}
  - {metadata: {name: s4-b1, labels: {topology.kubernetes.io/zone: b}}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s4, volumeHandle: h0}, accessModes: [ReadWriteMany], claimRef: {namespace: s4, name: b1}, nodeAffinity: *nodeAffinity-65a116}, status: {phase: Bound}}
  - {metadata: {name: s4-b2, labels: {topology.kubernetes.io/zone: c}}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s4, volumeHandle: h1}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s4, name: b2}, nodeAffinity: *nodeAffinity-c70d14}, status: {phase: Bound}}
  - {metadata: {name: s4-b3}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s4, volumeHandle: h3}, accessModes: [ReadWriteOnce], claimRef: {namespace: s4, name: b3}}, status: {phase: Bound}}
  - {metadata: {name: s4-b4}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s4, volumeHandle: h4}, accessModes: [ReadWriteMany], claimRef: {namespace: s4, name: b4}}, status: {phase: Bound}}
  - {metadata: {name: s4-b5}, spec: {capacity: {storage: 1Gi}, portworxVolume: {volumeID: v15}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s4, name: b5}}, status: {phase: Bound}}
  - {metadata: {name: s4-b6}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s4, volumeHandle: h4}, accessModes: [ReadWriteOnce], claimRef: {namespace: s4, name: b6}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-af5cbb}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s4-n2]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s4-b7}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s4, volumeHandle: h0}, accessModes: [ReadWriteMany], claimRef: {namespace: s4, name: b7}}, status: {phase: Bound}}
  - {metadata: {name: s4-b8}, spec: {capacity: {storage: 1Gi}, portworxVolume: {volumeID: v18}, accessModes: [ReadWriteMany], claimRef: {namespace: s4, name: b8}}, status: {phase: Bound}}
  - {metadata: {name: s4-b9, labels: {topology.kubernetes.io/zone: a}}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /1}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s4, name: b9}}, status: {phase: Bound}}
  - {metadata: {name: s4-f0}, spec: {capacity: {storage: 4Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s4, name: u0}, storageClassName: s4-tracked, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-e8fcc1}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s4-n5]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s4-f1, labels: {speed: fast}}, spec: {capacity: {storage: 5Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s4-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-af5cbb}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s4-n0]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s4-f2}, spec: {capacity: {storage: 6Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s4, name: u2}, storageClassName: s4-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-923c92}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s4-n1]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s4-f3}, spec: {capacity: {storage: 7Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s4-zonal, volumeMode: Block}, status: {phase: Available}}
  - {metadata: {name: s4-f4}, spec: {capacity: {storage: 8Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s4-local}, status: {phase: Available}}
  - {metadata: {name: s4-f5}, spec: {capacity: {storage: 9Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], claimRef: {namespace: s4, name: u5, uid: gone}, storageClassName: s4-tracked, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s4-n3]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s4-f6}, spec: {capacity: {storage: 10Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s4-local, volumeMode: Block, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s4-n5]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s4-f7}, spec: {capacity: {storage: 11Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s4-local, nodeAffinity: &nodeAffinity-e9fb3c {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/region, operator: Exists}, {key: topology.kubernetes.io/zone, operator: NotIn, values: [a]}]}]}}}, status: {phase: Pending}}
  - {metadata: {name: s4-f8}, spec: {capacity: {storage: 12Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s4-zonal}, status: {phase: Available}}
  - {metadata: {name: s4-f9}, spec: {capacity: {storage: 13Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s4-tracked, nodeAffinity: {required: {nodeSelectorTerms: [{}, {matchExpressions: *matchExpressions-12c25b}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s4-n1]}]}]}}}, status: {phase: Available}}
  claims:
  - {metadata: {name: b0, namespace: s4, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s4-b0}}
  - {metadata: {name: b1, namespace: s4, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s4-b1}}
  - {metadata: {name: b2, namespace: s4, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s4-b2}}
  - {metadata: {name: b3, namespace: s4, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s4-b3}}
  - {metadata: {name: b4, namespace: s4, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s4-b4}}
  - {metadata: {name: b5, namespace: s4, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s4-b5}}
  - {metadata: {name: b6, namespace: s4, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s4-b6}}
  - {metadata: {name: b7, namespace: s4, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s4-b7}}
  - {metadata: {name: b8, namespace: s4, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s4-b8}}
  - {metadata: {name: b9, namespace: s4, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s4-b9}, status: {phase: Lost}}
  - {metadata: {name: u0, namespace: s4}, spec: &spec-d30702 {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s4-local}}
  - {metadata: {name: u1, namespace: s4}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 5Gi}}, storageClassName: s4-tracked}}
  - {metadata: {name: u2, namespace: s4, annotations: {volume.kubernetes.io/selected-node: s4-n5}}, spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 8Gi}}, storageClassName: s4-tracked}}
  - {metadata: {name: u3, namespace: s4}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s4-zonal}}
  - {metadata: {name: u4, namespace: s4}, spec: {accessModes: [ReadWriteOncePod], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 12Gi}}, storageClassName: s4-local}}
  - {metadata: {name: u5, namespace: s4}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 2Gi}}, storageClassName: s4-local, volumeMode: Block}}
  - {metadata: {name: u6, namespace: s4}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s4-local}}
  - {metadata: {name: u7, namespace: s4, annotations: {volume.kubernetes.io/selected-node: s4-n4}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s4-local}}
  - {metadata: {name: u8, namespace: s4}, spec: *spec-d30702}
  - {metadata: {name: u9, namespace: s4}, spec: *spec-d30702}
  runtimeClasses:
  - {metadata: {name: s4-sandbox}, handler: sandbox, overhead: {podFixed: {cpu: 1500m}}}
  pods:
  - {metadata: {name: resident-0, namespace: s4}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 5Gi}}, storageClassName: s4-local}}}}], containers: *containers-4b905e, nodeName: s4-n2}}
  - {metadata: {name: resident-1, namespace: s4}, spec: {volumes: [{name: u1, persistentVolumeClaim: {claimName: u1}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s4-zonal, volumeMode: Block}}}}], containers: *containers-4b905e, nodeName: s4-n0}}
  - {metadata: {name: resident-2, namespace: s4}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s4-local, volumeMode: Block}}}}], containers: *containers-4b905e, nodeName: s4-n4}}
  - {metadata: {name: resident-3, namespace: s4}, spec: {volumes: *volumes-1379ce, containers: *containers-4b905e, nodeName: s4-n0}}
  - {metadata: {name: resident-4, namespace: s4}, spec: {volumes: [{name: u6, persistentVolumeClaim: {claimName: u6}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s4-tracked}}}}], containers: *containers-4b905e, nodeName: s4-n5}}
  - {metadata: {name: resident-5, namespace: s4}, spec: {volumes: *volumes-36de71, containers: *containers-4b905e, nodeName: s4-n4}}
  - {metadata: {name: resident-6, namespace: s4}, spec: {volumes: [{name: b6, persistentVolumeClaim: {claimName: b6}}, {name: u8, persistentVolumeClaim: {claimName: u8}}], containers: *containers-4b905e, nodeName: s4-n4}}
  candidates:
  - {metadata: {name: candidate-0, namespace: s4}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s4-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s4-sandbox}}
  - {metadata: {name: candidate-1, namespace: s4}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s4-zonal, volumeMode: Block}}}}], containers: *containers-4b905e, runtimeClassName: s4-sandbox}}
  - {metadata: {name: candidate-2, namespace: s4}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s4-zonal}}}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-3, namespace: s4}, spec: *spec-78e697}
  - {metadata: {name: candidate-4, namespace: s4}, spec: {volumes: [{name: u7, persistentVolumeClaim: {claimName: u7}}, {name: b1, persistentVolumeClaim: {claimName: b1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-5, namespace: s4}, spec: {volumes: [{name: u1, persistentVolumeClaim: {claimName: u1}}, {name: inline, portworxVolume: {volumeID: v1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-6, namespace: s4}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s4-zonal}}}}, {name: inline, portworxVolume: {volumeID: v1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-7, namespace: s4}, spec: *spec-2f13b2}
  - {metadata: {name: candidate-8, namespace: s4}, spec: {volumes: [{name: u2, persistentVolumeClaim: {claimName: u2}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s4-local}}}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-9, namespace: s4}, spec: {volumes: [{name: b3, persistentVolumeClaim: {claimName: b3}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-10, namespace: s4}, spec: {volumes: [{name: u5, persistentVolumeClaim: {claimName: u5}}, {name: u3, persistentVolumeClaim: {claimName: u3}}, {name: b6, persistentVolumeClaim: {claimName: b6}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-11, namespace: s4}, spec: {volumes: [{name: u6, persistentVolumeClaim: {claimName: u6}}, {name: inline, rbd: {monitors: [m1, m2], image: a, readOnly: true}, image: {}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-12, namespace: s4}, spec: {volumes: [{name: b4, persistentVolumeClaim: {claimName: b4}}, {name: b8, persistentVolumeClaim: {claimName: b8}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-13, namespace: s4}, spec: {volumes: [{name: b9, persistentVolumeClaim: {claimName: b9}}, {name: u6, persistentVolumeClaim: {claimName: u6}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-14, namespace: s4}, spec: {volumes: [{name: u8, persistentVolumeClaim: {claimName: u8}}, {name: u5, persistentVolumeClaim: {claimName: u5}}, {name: e2, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s4-local}}}}, {name: inline, portworxVolume: {volumeID: v0}}], containers: *containers-4b905e}}
- name: s5
  answers: nnnnnn nnnnnn yynnnn nnnnnn nnnnnn nnnnnn nnnnnn nnnnnn nnnnnn nnnnnn nnnnnn nnnnnn nnnnnn ynnyny nnnnnn
  nodes:
  - {metadata: {name: s5-n0, labels: {failure-domain.beta.kubernetes.io/zone: b, kubernetes.io/hostname: s5-n0, runtime: gvisor, topology.ebs.csi.aws.com/zone: a, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s5-n1, labels: {kubernetes.io/hostname: s5-n1.example.com, rack: "1", runtime: gvisor, topology.ebs.csi.aws.com/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s5-n2, labels: {failure-domain.beta.kubernetes.io/zone: a, kubernetes.io/hostname: s5-n2, runtime: runc, topology.ebs.csi.aws.com/zone: c, topology.kubernetes.io/zone: c}}, spec: *spec-2dbc97, status: *status-a52acd}
  - {metadata: {name: s5-n3, labels: {failure-domain.beta.kubernetes.io/zone: c, kubernetes.io/hostname: s5-n3, runtime: gvisor, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s5-n4, labels: {failure-domain.beta.kubernetes.io/zone: c, kubernetes.io/hostname: s5-n4, runtime: gvisor, topology.ebs.csi.aws.com/zone: b, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s5-n5, labels: {failure-domain.beta.kubernetes.io/zone: c, kubernetes.io/hostname: s5-n5, runtime: gvisor, topology.ebs.csi.aws.com/zone: c}}, status: *status-a52acd}
  csiNodes:
  - {metadata: {name: s5-n0}, spec: {drivers: [{name: disk.s5, nodeID: id, allocatable: {count: 3}}, {name: lvm.s5, nodeID: id, allocatable: {count: 1}}, {name: ebs.csi.aws.com, nodeID: id, allocatable: {count: 3}}]}}
  - {metadata: {name: s5-n1, annotations: *annotations-a3a23d}, spec: {drivers: [{name: disk.s5, nodeID: id, allocatable: {count: 1}}, {name: lvm.s5, nodeID: id, allocatable: {count: 3}}, {name: ebs.csi.aws.com, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s5-n2, annotations: *annotations-a3a23d}, spec: {drivers: [{name: disk.s5, nodeID: id}, {name: lvm.s5, nodeID: id}, {name: ebs.csi.aws.com, nodeID: id, allocatable: {count: 1}}]}}
  - {metadata: {name: s5-n3, annotations: *annotations-a3a23d}, spec: {drivers: [{name: disk.s5, nodeID: id, allocatable: {count: 3}}, {name: lvm.s5, nodeID: id, allocatable: {count: 3}}, {name: ebs.csi.aws.com, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s5-n4, annotations: *annotations-a3a23d}, spec: {drivers: [{name: disk.s5, nodeID: id, allocatable: {count: 1}}, {name: lvm.s5, nodeID: id, allocatable: {count: 3}}, {name: ebs.csi.aws.com, nodeID: id, allocatable: {count: 1}}]}}
  - {metadata: {name: s5-n5, annotations: *annotations-a3a23d}, spec: {drivers: [{name: disk.s5, nodeID: id}, {name: lvm.s5, nodeID: id, allocatable: {count: 3}}, {name: ebs.csi.aws.com, nodeID: id, allocatable: {count: 3}}]}}
  drivers:
  - {metadata: {name: lvm.s5}, spec: {storageCapacity: true}}
  classes:
  - {metadata: {name: s5-local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s5-zonal}, provisioner: disk.s5, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: *allowedTopologies-d42495}
  - {metadata: {name: s5-tracked}, provisioner: lvm.s5, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s5-immediate}, provisioner: disk.s5}
  capacities:
  - {metadata: {name: c0, namespace: s5}, nodeTopology: *nodeTopology-c68367, storageClassName: s5-immediate, capacity: 5Gi}
  - {metadata: {name: c1, namespace: s5}, nodeTopology: *nodeTopology-d5cd43, storageClassName: s5-tracked, maximumVolumeSize: 10Gi}
  - {metadata: {name: c2, namespace: s5}, nodeTopology: *nodeTopology-d5cd43, storageClassName: s5-tracked, capacity: 30Gi}
  - {metadata: {name: c3, namespace: s5}, nodeTopology: *nodeTopology-d436c8, storageClassName: s5-immediate, capacity: 10Gi}
  - {metadata: {name: c4, namespace: s5}, nodeTopology: {matchLabels: {kubernetes.io/hostname: s5-n4}}, storageClassName: s5-tracked, maximumVolumeSize: 10Gi}
  volumes:
  - {metadata: {name: s5-b0}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /4}, accessModes: [ReadWriteMany], claimRef: {namespace: s5, name: b0}}, status: {phase: Bound}}
  - {metadata: {name: s5-b1, labels: {topology.kubernetes.io/region: other}}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s5, volumeHandle: h2}, accessModes: [ReadWriteOnce], claimRef: {namespace: s5, name: b1}, nodeAffinity: *nodeAffinity-02887a}, status: {phase: Bound}}
  - {metadata: {name: s5-b2}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s5, volumeHandle: h3}, accessModes: [ReadWriteMany], claimRef: {namespace: s5, name: b2}}, status: {phase: Bound}}
  - {metadata: {name: s5-b3, labels: *labels-be679e}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /0}, accessModes: [ReadWriteOnce], claimRef: {namespace: s5, name: b3}, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s5-n2]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s5-b4, labels: *labels-4750a7}, spec: {capacity: {storage: 1Gi}, awsElasticBlockStore: {volumeID: vol-14}, accessModes: [ReadWriteMany], claimRef: {namespace: s5, name: b4}}, status: {phase: Bound}}
  - {metadata: {name: s5-b5}, spec: {capacity: {storage: 1Gi}, awsElasticBlockStore: {volumeID: vol-15}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s5, name: b5}}, status: {phase: Bound}}
  - {metadata: {name: s5-b6, labels: {topology.kubernetes.io/zone: a____b}}, spec: {capacity: {storage: 1Gi}, awsElasticBlockStore: {volumeID: vol-16}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s5, name: b6}}, status: {phase: Bound}}
  - {metadata: {name: s5-b7, labels: *labels-4750a7}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s5, volumeHandle: h0}, accessModes: [ReadWriteOnce], claimRef: {namespace: s5, name: b7}}, status: {phase: Bound}}
  - {metadata: {name: s5-b8}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s5, volumeHandle: h4}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s5, name: b8}, nodeAffinity: *nodeAffinity-d07600}, status: {phase: Bound}}
  - {metadata: {name: s5-b9}, spec: {capacity: {storage: 1Gi}, awsElasticBlockStore: {volumeID: vol-19}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s5, name: b9}}, status: {phase: Bound}}
  - {metadata: {name: s5-f0}, spec: {capacity: {storage: 4Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s5-zonal}, status: {phase: Pending}}
  - {metadata: {name: s5-f1}, spec: {capacity: {storage: 5Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s5-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-af5cbb}, {matchExpressions: *matchExpressions-923c92}]}}}, status: {phase: Available}}
  - {metadata: {name: s5-f2}, spec: {capacity: {storage: 6Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s5-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s5-n2]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s5-f3}, spec: {capacity: {storage: 7Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s5, name: u3}, storageClassName: s5-zonal}, status: {phase: Available}}
  - {metadata: {name: s5-f4}, spec: {capacity: {storage: 8Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s5, name: u4}, storageClassName: s5-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s5-n1]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s5-f5}, spec: {capacity: {storage: 9Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s5, name: u5}, storageClassName: s5-local, nodeAffinity: *nodeAffinity-e9fb3c}, status: {phase: Available}}
  - {metadata: {name: s5-f6}, spec: {capacity: {storage: 10Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s5-local, volumeMode: Block, nodeAffinity: *nodeAffinity-5c2c2a}, status: {phase: Available}}
  - {metadata: {name: s5-f7}, spec: {capacity: {storage: 11Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s5-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s5-n0]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s5-f8, labels: {speed: fast}}, spec: {capacity: {storage: 12Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s5-local, nodeAffinity: {required: {nodeSelectorTerms: [{}, {matchExpressions: *matchExpressions-12c25b}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s5-n4]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s5-f9}, spec: {capacity: {storage: 13Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s5-tracked, nodeAffinity: *nodeAffinity-c70d14}, status: {phase: Pending}}
  claims:
  - {metadata: {name: b0, namespace: s5, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s5-b0}}
  - {metadata: {name: b1, namespace: s5, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s5-b1}}
  - {metadata: {name: b2, namespace: s5, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s5-b2}}
  - {metadata: {name: b3, namespace: s5, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s5-b3}}
  - {metadata: {name: b4, namespace: s5, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s5-b4}}
  - {metadata: {name: b5, namespace: s5, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s5-b5}}
  - {metadata: {name: b6, namespace: s5, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s5-b6}}
  - {metadata: {name: b7, namespace: s5, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s5-b7}}
  - {metadata: {name: b8, namespace: s5, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s5-b8}, status: {phase: Lost}}
  - {metadata: {name: b9, namespace: s5, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s5-b9}}
  - {metadata: {name: u0, namespace: s5}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s5-local, volumeMode: Block}}
  - {metadata: {name: u1, namespace: s5}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 8Gi}}, storageClassName: s5-tracked}}
  - {metadata: {name: u2, namespace: s5}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 8Gi}}, storageClassName: s5-zonal}}
  - {metadata: {name: u3, namespace: s5}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s5-local}}
  - {metadata: {name: u4, namespace: s5}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s5-zonal}}
  - {metadata: {name: u5, namespace: s5}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s5-tracked}}
  - {metadata: {name: u6, namespace: s5}, spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 8Gi}}, storageClassName: s5-tracked}}
  - {metadata: {name: u7, namespace: s5}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s5-zonal, volumeMode: Block}}
  - {metadata: {name: u8, namespace: s5}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 8Gi}}, storageClassName: s5-zonal, volumeMode: Block}}
  - {metadata: {name: u9, namespace: s5}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s5-zonal}}
  runtimeClasses:
  - {metadata: {name: s5-sandbox}, handler: sandbox, overhead: {podFixed: {cpu: 2500m}}, scheduling: {nodeSelector: {runtime: gvisor}, tolerations: [{key: sandbox}]}}
  pods:
  - {metadata: {name: resident-0, namespace: s5}, spec: {volumes: [{name: u8, persistentVolumeClaim: {claimName: u8}}, {name: inline, iscsi: *iscsi-3db1c2}], containers: *containers-4b905e, nodeName: s5-n1}}
  - {metadata: {name: resident-1, namespace: s5}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s5-local, volumeMode: Block}}}}, {name: b4, persistentVolumeClaim: {claimName: b4}}], containers: *containers-4b905e, nodeName: s5-n4}}
  - {metadata: {name: resident-2, namespace: s5, deletionTimestamp: "1970-01-01T00:00:01Z"}, spec: {volumes: [{name: b9, persistentVolumeClaim: {claimName: b9}}, {name: u8, persistentVolumeClaim: {claimName: u8}}], containers: *containers-4b905e, nodeName: s5-n4}}
  - {metadata: {name: resident-3, namespace: s5}, spec: {volumes: [{name: b1, persistentVolumeClaim: {claimName: b1}}, {name: u6, persistentVolumeClaim: {claimName: u6}}], containers: *containers-4b905e, nodeName: s5-n1}}
  - {metadata: {name: resident-4, namespace: s5}, spec: {volumes: *volumes-456e15, containers: *containers-4b905e, nodeName: s5-n4}}
  - {metadata: {name: resident-5, namespace: s5}, spec: {volumes: [{name: b7, persistentVolumeClaim: {claimName: b7}}, {name: u6, persistentVolumeClaim: {claimName: u6}}, {name: inline, awsElasticBlockStore: {volumeID: vol-1}}], containers: *containers-4b905e, nodeName: s5-n1}}
  - {metadata: {name: resident-6, namespace: s5}, spec: {volumes: [{name: b3, persistentVolumeClaim: {claimName: b3}}, {name: inline, iscsi: *iscsi-8894a0}], containers: *containers-4b905e, nodeName: s5-n2}}
  candidates:
  - {metadata: {name: candidate-0, namespace: s5}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 5Gi}}, storageClassName: s5-zonal, volumeMode: Block}}}}], containers: *containers-4b905e, runtimeClassName: s5-sandbox}}
  - {metadata: {name: candidate-1, namespace: s5}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 2Gi}}, storageClassName: s5-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s5-sandbox}}
  - {metadata: {name: candidate-2, namespace: s5}, spec: {volumes: [{name: b6, persistentVolumeClaim: {claimName: b6}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-3, namespace: s5}, spec: *spec-585043}
  - {metadata: {name: candidate-4, namespace: s5}, spec: {volumes: *volumes-456e15, containers: *containers-4b905e}}
  - {metadata: {name: candidate-5, namespace: s5}, spec: {volumes: [{name: u9, persistentVolumeClaim: {claimName: u9}}, {name: b1, persistentVolumeClaim: {claimName: b1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-6, namespace: s5}, spec: {volumes: [{name: b9, persistentVolumeClaim: {claimName: b9}}, {name: b4, persistentVolumeClaim: {claimName: b4}}, {name: u3, persistentVolumeClaim: {claimName: u3}}, {name: inline, iscsi: *iscsi-8894a0}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-7, namespace: s5}, spec: {volumes: [{name: b9, persistentVolumeClaim: {claimName: b9}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-8, namespace: s5}, spec: *spec-585043}
  - {metadata: {name: candidate-9, namespace: s5}, spec: {volumes: [{name: u9, persistentVolumeClaim: {claimName: u9}}, {name: u2, persistentVolumeClaim: {claimName: u2}}, {name: b5, persistentVolumeClaim: {claimName: b5}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-10, namespace: s5}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s5-zonal}}}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-11, namespace: s5}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 2Gi}}, storageClassName: s5-local, volumeMode: Block}}}}], containers: *containers-4b905e, runtimeClassName: s5-sandbox}}
  - {metadata: {name: candidate-12, namespace: s5}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteMany], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 2Gi}}, storageClassName: s5-tracked}}}}, {name: u7, persistentVolumeClaim: {claimName: u7}}, {name: inline, awsElasticBlockStore: {volumeID: vol-1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-13, namespace: s5}, spec: {volumes: [{name: u1, persistentVolumeClaim: {claimName: u1}}], containers: *containers-4b905e, runtimeClassName: s5-sandbox}}
  - {metadata: {name: candidate-14, namespace: s5}, spec: {volumes: [{name: u4, persistentVolumeClaim: {claimName: u4}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s5-local}}}}], containers: *containers-4b905e}}
- name: s6
  answers: nnnynn nnnynn yyyyyy nnnnnn nynnyn yyyyyy nnnnnn nnnnnn nnnnnn nynnnn yyyyyy yyyyyy nnnnnn nnyynn nnyynn
  nodes:
  - {metadata: {name: s6-n0, labels: {kubernetes.io/hostname: s6-n0, runtime: runc, topology.cinder.csi.openstack.org/zone: a, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s6-n1, labels: {kubernetes.io/hostname: s6-n1, runtime: runc, topology.cinder.csi.openstack.org/zone: b, topology.kubernetes.io/region: r, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s6-n2, labels: {kubernetes.io/hostname: s6-n2.example.com, runtime: gvisor, topology.cinder.csi.openstack.org/zone: c, topology.kubernetes.io/region: r}}, status: *status-a52acd}
  - {metadata: {name: s6-n3, labels: {kubernetes.io/hostname: s6-n3, runtime: gvisor, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s6-n4, labels: {kubernetes.io/hostname: s6-n4, rack: "1", runtime: runc, topology.cinder.csi.openstack.org/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s6-n5, labels: {kubernetes.io/hostname: s6-n5, runtime: runc, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  csiNodes:
  - {metadata: {name: s6-n1, annotations: *annotations-d24ac4}, spec: {drivers: [{name: disk.s6, nodeID: id, allocatable: {count: 2}}, {name: lvm.s6, nodeID: id, allocatable: {count: 2}}, {name: cinder.csi.openstack.org, nodeID: id}]}}
  - {metadata: {name: s6-n2}, spec: {drivers: [{name: disk.s6, nodeID: id, allocatable: {count: 2}}, {name: lvm.s6, nodeID: id, allocatable: {count: 2}}, {name: cinder.csi.openstack.org, nodeID: id}]}}
  - {metadata: {name: s6-n3, annotations: *annotations-d24ac4}, spec: {drivers: [{name: disk.s6, nodeID: id, allocatable: {count: 2}}, {name: lvm.s6, nodeID: id}, {name: cinder.csi.openstack.org, nodeID: id, allocatable: {count: 2}}]}}
  - {metadata: {name: s6-n4, annotations: *annotations-d24ac4}, spec: {drivers: [{name: disk.s6, nodeID: id, allocatable: {count: 3}}, {name: lvm.s6, nodeID: id, allocatable: {count: 1}}, {name: cinder.csi.openstack.org, nodeID: id}]}}
  drivers:
  - {metadata: {name: lvm.s6}, spec: {storageCapacity: true}}
  classes:
  - {metadata: {name: s6-local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s6-zonal}, provisioner: kubernetes.io/cinder, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: *allowedTopologies-a19558}
  - {metadata: {name: s6-tracked}, provisioner: lvm.s6, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s6-immediate}, provisioner: disk.s6}
  capacities:
  - {metadata: {name: c0, namespace: s6}, nodeTopology: {}, storageClassName: s6-tracked, maximumVolumeSize: 10Gi}
  - {metadata: {name: c1, namespace: s6}, nodeTopology: *nodeTopology-c68367, storageClassName: s6-tracked, capacity: 30Gi}
  - {metadata: {name: c2, namespace: s6}, nodeTopology: {}, storageClassName: s6-tracked, capacity: 5Gi}
  - {metadata: {name: c3, namespace: s6}, nodeTopology: {matchLabels: {kubernetes.io/hostname: s6-n3}}, storageClassName: s6-tracked, capacity: 5Gi}
  - {metadata: {name: c4, namespace: s6}, nodeTopology: {matchLabels: {kubernetes.io/hostname: s6-n3}}, storageClassName: s6-tracked, maximumVolumeSize: 10Gi}
  volumes:
  - {metadata: {name: s6-b0}, spec: {capacity: {storage: 1Gi}, cinder: {volumeID: v10}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s6, name: b0}}, status: {phase: Bound}}
  - {metadata: {name: s6-b1}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s6, volumeHandle: h2}, accessModes: [ReadWriteOnce], claimRef: {namespace: s6, name: b1}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-e8fcc1}, {matchExpressions: *matchExpressions-923c92}]}}}, status: {phase: Bound}}
  - {metadata: {name: s6-b2, labels: {topology.kubernetes.io/zone: c}}, spec: {capacity: {storage: 1Gi}, cinder: {volumeID: v12}, accessModes: [ReadWriteOnce], claimRef: {namespace: s6, name: b2}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s6-n1]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s6-b3}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s6, volumeHandle: h3}, accessModes: [ReadWriteOnce], claimRef: {namespace: s6, name: b3}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: &matchExpressions-e86195 [{key: kubernetes.io/hostname, operator: In, values: [s6-n5]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s6-b4, labels: *labels-be679e}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s6, volumeHandle: h1}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s6, name: b4}}, status: {phase: Bound}}
  - {metadata: {name: s6-b5}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /2}, accessModes: [ReadWriteMany], claimRef: {namespace: s6, name: b5}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s6-n1]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s6-b6, labels: {topology.kubernetes.io/region: other}}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /1}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s6, name: b6}, nodeAffinity: {required: {nodeSelectorTerms: [{}, {matchExpressions: *matchExpressions-12c25b}, {matchExpressions: *matchExpressions-e86195}]}}}, status: {phase: Bound}}
  - {metadata: {name: s6-b7}, spec: {capacity: {storage: 1Gi}, csi: {driver: lvm.s6, volumeHandle: h4}, accessModes: [ReadWriteOnce], claimRef: {namespace: s6, name: b7}}, status: {phase: Bound}}
  - {metadata: {name: s6-b8}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /2}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s6, name: b8}}, status: {phase: Bound}}
  - {metadata: {name: s6-b9, labels: *labels-4750a7}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s6, volumeHandle: h1}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s6, name: b9}}, status: {phase: Bound}}
  - {metadata: {name: s6-f0}, spec: {capacity: {storage: 4Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s6-local, volumeMode: Block, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-923c92}, {matchExpressions: *matchExpressions-e8fcc1}]}}}, status: {phase: Available}}
  - {metadata: {name: s6-f1, labels: {speed: fast}}, spec: {capacity: {storage: 5Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s6-tracked, nodeAffinity: *nodeAffinity-d07600}, status: {phase: Available}}
  - {metadata: {name: s6-f2}, spec: {capacity: {storage: 6Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s6, name: u2, uid: gone}, storageClassName: s6-local}, status: {phase: Available}}
  - {metadata: {name: s6-f3, labels: {speed: fast}}, spec: {capacity: {storage: 7Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s6-tracked, nodeAffinity: *nodeAffinity-02887a}, status: {phase: Available}}
  - {metadata: {name: s6-f4}, spec: {capacity: {storage: 8Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s6-zonal, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s6-n4]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s6-f5}, spec: {capacity: {storage: 9Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s6-local, nodeAffinity: *nodeAffinity-02887a}, status: {phase: Available}}
  - {metadata: {name: s6-f6, labels: {speed: fast}}, spec: {capacity: {storage: 10Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s6-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s6-n2]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s6-f7}, spec: {capacity: {storage: 11Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], claimRef: {namespace: s6, name: u7, uid: gone}, storageClassName: s6-tracked, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-923c92}, {matchExpressions: *matchExpressions-e86195}]}}}, status: {phase: Available}}
  - {metadata: {name: s6-f8, labels: {speed: fast}}, spec: {capacity: {storage: 12Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s6-local}, status: {phase: Available}}
  - {metadata: {name: s6-f9}, spec: {capacity: {storage: 13Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s6-local, nodeAffinity: &nodeAffinity-2c7e52 {required: {nodeSelectorTerms: [{matchExpressions: [{key: failure-domain.beta.kubernetes.io/zone, operator: In, values: [c]}]}]}}}, status: {phase: Available}}
  claims:
  - {metadata: {name: b0, namespace: s6, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s6-b0}}
  - {metadata: {name: b1, namespace: s6, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s6-b1}}
  - {metadata: {name: b2, namespace: s6, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s6-b2}}
  - {metadata: {name: b3, namespace: s6, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s6-b3}}
  - {metadata: {name: b4, namespace: s6, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s6-b4}}
  - {metadata: {name: b5, namespace: s6, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s6-b5}}
  - {metadata: {name: b6, namespace: s6, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s6-b6}}
  - {metadata: {name: b7, namespace: s6, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s6-b7}}
  - {metadata: {name: b8, namespace: s6, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s6-b8}}
  - {metadata: {name: b9, namespace: s6, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s6-b9}}
  - {metadata: {name: u0, namespace: s6}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}
  - {metadata: {name: u1, namespace: s6}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, volumeMode: Block}}
  - {metadata: {name: u2, namespace: s6}, spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 8Gi}}, storageClassName: s6-immediate}}
  - {metadata: {name: u3, namespace: s6}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 2Gi}}, storageClassName: s6-tracked}}
  - {metadata: {name: u4, namespace: s6, annotations: {volume.beta.kubernetes.io/storage-class: s6-local}}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 12Gi}}, volumeMode: Block}}
  - {metadata: {name: u5, namespace: s6}, spec: {accessModes: [ReadWriteOncePod], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 5Gi}}, storageClassName: s6-zonal}}
  - {metadata: {name: u6, namespace: s6}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s6-zonal, volumeMode: Block}}
  - {metadata: {name: u7, namespace: s6, annotations: {volume.beta.kubernetes.io/storage-class: s6-zonal}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
  - {metadata: {name: u8, namespace: s6}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s6-zonal}}
  - {metadata: {name: u9, namespace: s6}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 8Gi}}, storageClassName: s6-immediate}}
  runtimeClasses:
  - {metadata: {name: s6-sandbox}, handler: sandbox, scheduling: {nodeSelector: {runtime: gvisor}}}
  pods:
  - {metadata: {name: resident-0, namespace: s6}, spec: {volumes: [{name: b1, persistentVolumeClaim: {claimName: b1}}, {name: b5, persistentVolumeClaim: {claimName: b5}}], containers: *containers-4b905e, nodeName: s6-n2}}
  - {metadata: {name: resident-1, namespace: s6}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 2Gi}}, storageClassName: s6-zonal}}}}, {name: u8, persistentVolumeClaim: {claimName: u8}}], containers: *containers-4b905e, nodeName: s6-n4}}
  - {metadata: {name: resident-2, namespace: s6}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s6-tracked}}}}, {name: u1, persistentVolumeClaim: {claimName: u1}}], containers: *containers-4b905e, nodeName: s6-n2}}
  - {metadata: {name: resident-3, namespace: s6}, spec: {volumes: *volumes-e35116, containers: *containers-4b905e, nodeName: s6-n4}}
  - {metadata: {name: resident-4, namespace: s6}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s6-zonal}}}}], containers: *containers-4b905e, nodeName: s6-n1}}
  - {metadata: {name: resident-5, namespace: s6}, spec: {volumes: *volumes-f41907, containers: *containers-4b905e, nodeName: s6-n5}}
  - {metadata: {name: resident-6, namespace: s6}, spec: {volumes: *volumes-36de71, containers: *containers-4b905e, nodeName: s6-n0}}
  candidates:
  - {metadata: {name: candidate-0, namespace: s6}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 5Gi}}, storageClassName: s6-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s6-sandbox}}
  - {metadata: {name: candidate-1, namespace: s6}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s6-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s6-sandbox}}
  - {metadata: {name: candidate-2, namespace: s6}, spec: {volumes: [{name: b8, persistentVolumeClaim: {claimName: b8}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-3, namespace: s6}, spec: {volumes: [{name: u4, persistentVolumeClaim: {claimName: u4}}, {name: b8, persistentVolumeClaim: {claimName: b8}}, {name: inline, gcePersistentDisk: {pdName: d1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-4, namespace: s6}, spec: {volumes: [{name: b9, persistentVolumeClaim: {claimName: b9}}, {name: b0, persistentVolumeClaim: {claimName: b0}}, {name: inline, cinder: {volumeID: v1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-5, namespace: s6}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s6-zonal}}}}, {name: b7, persistentVolumeClaim: {claimName: b7}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-6, namespace: s6}, spec: {volumes: [{name: u2, persistentVolumeClaim: {claimName: u2}}, {name: b3, persistentVolumeClaim: {claimName: b3}}, {name: inline, gcePersistentDisk: {pdName: d0, readOnly: true}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-7, namespace: s6}, spec: *spec-2f13b2}
  - {metadata: {name: candidate-8, namespace: s6}, spec: {volumes: [{name: b5, persistentVolumeClaim: {claimName: b5}}, {name: u2, persistentVolumeClaim: {claimName: u2}}, {name: e2, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s6-tracked}}}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-9, namespace: s6}, spec: {volumes: [{name: b5, persistentVolumeClaim: {claimName: b5}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-10, namespace: s6}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s6-tracked}}}}, {name: inline, rbd: {monitors: [m0, m2], image: a}, image: {}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-11, namespace: s6}, spec: {volumes: [{name: b8, persistentVolumeClaim: {claimName: b8}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s6-tracked, volumeMode: Block}}}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-12, namespace: s6}, spec: {volumes: [{name: u9, persistentVolumeClaim: {claimName: u9}}, {name: u0, persistentVolumeClaim: {claimName: u0}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-13, namespace: s6}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s6-local}}}}], containers: *containers-4b905e, runtimeClassName: s6-sandbox}}
  - {metadata: {name: candidate-14, namespace: s6}, spec: {volumes: *volumes-1379ce, containers: *containers-4b905e, runtimeClassName: s6-sandbox}}
- name: s7
  answers: nnynnn nnnnnn nynnyn nnnnnn ynnyyy nynnny ynnyny nyyyyy nnnnnn nnnnnn nnnnnn yyyyny yyyyny nnnnnn nnnyny
  nodes:
  - {metadata: {name: s7-n0, labels: {kubernetes.io/hostname: s7-n0, runtime: gvisor, topology.gke.io/zone: a, topology.kubernetes.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s7-n1, labels: {kubernetes.io/hostname: s7-n1, rack: "1", runtime: gvisor, topology.gke.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s7-n2, labels: {failure-domain.beta.kubernetes.io/zone: c, kubernetes.io/hostname: s7-n2, runtime: runc, topology.gke.io/zone: c}}, status: *status-a52acd}
  - {metadata: {name: s7-n3, labels: {failure-domain.beta.kubernetes.io/zone: a, kubernetes.io/hostname: s7-n3, runtime: gvisor, topology.gke.io/zone: a}}, status: *status-a52acd}
  - {metadata: {name: s7-n4, labels: {kubernetes.io/hostname: s7-n4, runtime: runc, topology.gke.io/zone: b, topology.kubernetes.io/region: r, topology.kubernetes.io/zone: b}}, status: *status-a52acd}
  - {metadata: {name: s7-n5, labels: {failure-domain.beta.kubernetes.io/zone: a, kubernetes.io/hostname: s7-n5, runtime: gvisor, topology.kubernetes.io/zone: c}}, status: *status-a52acd}
  csiNodes:
  - {metadata: {name: s7-n0}, spec: {drivers: [{name: disk.s7, nodeID: id, allocatable: {count: 2}}, {name: lvm.s7, nodeID: id, allocatable: {count: 2}}, {name: pd.csi.storage.gke.io, nodeID: id, allocatable: {count: 3}}]}}
  - {metadata: {name: s7-n1}, spec: {drivers: [{name: disk.s7, nodeID: id, allocatable: {count: 2}}, {name: lvm.s7, nodeID: id, allocatable: {count: 1}}, {name: pd.csi.storage.gke.io, nodeID: id, allocatable: {count: 3}}]}}
  - {metadata: {name: s7-n2, annotations: *annotations-b23827}, spec: {drivers: [{name: disk.s7, nodeID: id, allocatable: {count: 3}}, {name: lvm.s7, nodeID: id, allocatable: {count: 2}}, {name: pd.csi.storage.gke.io, nodeID: id}]}}
  - {metadata: {name: s7-n3, annotations: *annotations-b23827}, spec: {drivers: [{name: disk.s7, nodeID: id}, {name: lvm.s7, nodeID: id, allocatable: {count: 3}}, {name: pd.csi.storage.gke.io, nodeID: id}]}}
  - {metadata: {name: s7-n4}, spec: {drivers: [{name: disk.s7, nodeID: id, allocatable: {count: 3}}, {name: lvm.s7, nodeID: id, allocatable: {count: 2}}, {name: pd.csi.storage.gke.io, nodeID: id}]}}
  - {metadata: {name: s7-n5}, spec: {drivers: [{name: disk.s7, nodeID: id, allocatable: {count: 1}}, {name: lvm.s7, nodeID: id}, {name: pd.csi.storage.gke.io, nodeID: id, allocatable: {count: 3}}]}}
  drivers:
  - {metadata: {name: lvm.s7}, spec: {storageCapacity: false}}
  classes:
  - {metadata: {name: s7-local}, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s7-zonal}, provisioner: disk.s7, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: *allowedTopologies-d42495}
  - {metadata: {name: s7-tracked}, provisioner: lvm.s7, volumeBindingMode: WaitForFirstConsumer}
  - {metadata: {name: s7-immediate}, provisioner: disk.s7}
  capacities:
  - {metadata: {name: c0, namespace: s7}, nodeTopology: *nodeTopology-c68367, storageClassName: s7-tracked}
  - {metadata: {name: c1, namespace: s7}, storageClassName: s7-tracked, capacity: 30Gi}
  - {metadata: {name: c2, namespace: s7}, nodeTopology: {}, storageClassName: s7-tracked, capacity: 5Gi}
  - {metadata: {name: c3, namespace: s7}, nodeTopology: *nodeTopology-d5cd43, storageClassName: s7-tracked, maximumVolumeSize: 10Gi}
  - {metadata: {name: c4, namespace: s7}, nodeTopology: *nodeTopology-d5cd43, storageClassName: s7-tracked, maximumVolumeSize: 10Gi}
  volumes:
  - {metadata: {name: s7-b0}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s7, volumeHandle: h7}, accessModes: [ReadWriteMany], claimRef: {namespace: s7, name: b0}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s7-n3]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s7-b1, labels: {topology.kubernetes.io/zone: c}}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s7, volumeHandle: h4}, accessModes: [ReadWriteMany], claimRef: {namespace: s7, name: b1}}, status: {phase: Bound}}
  - {metadata: {name: s7-b2}, spec: {capacity: {storage: 1Gi}, gcePersistentDisk: {pdName: d12}, accessModes: [ReadWriteMany], claimRef: {namespace: s7, name: b2}}, status: {phase: Bound}}
  - {metadata: {name: s7-b3, labels: *labels-4750a7}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s7, volumeHandle: h6}, accessModes: [ReadWriteOnce], claimRef: {namespace: s7, name: b3}}, status: {phase: Bound}}
  - {metadata: {name: s7-b4, labels: *labels-bc2120}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /0}, accessModes: [ReadWriteMany], claimRef: {namespace: s7, name: b4}}, status: {phase: Bound}}
  - {metadata: {name: s7-b5}, spec: {capacity: {storage: 1Gi}, hostPath: {path: /4}, accessModes: [ReadWriteMany], claimRef: {namespace: s7, name: b5}, nodeAffinity: *nodeAffinity-2c7e52}, status: {phase: Bound}}
  - {metadata: {name: s7-b6, labels: *labels-be679e}, spec: {capacity: {storage: 1Gi}, gcePersistentDisk: {pdName: d16}, accessModes: [ReadWriteOnce], claimRef: {namespace: s7, name: b6}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s7-n4]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s7-b7, labels: {topology.kubernetes.io/region: other}}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s7, volumeHandle: h1}, accessModes: [ReadWriteOncePod], claimRef: {namespace: s7, name: b7}, nodeAffinity: *nodeAffinity-e9fb3c}, status: {phase: Bound}}
  - {metadata: {name: s7-b8, labels: {topology.kubernetes.io/zone: b}}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s7, volumeHandle: h1}, accessModes: [ReadWriteOnce], claimRef: {namespace: s7, name: b8}, nodeAffinity: {required: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [s7-n4]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s7-b9}, spec: {capacity: {storage: 1Gi}, csi: {driver: disk.s7, volumeHandle: h6}, accessModes: [ReadWriteOnce], claimRef: {namespace: s7, name: b9}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-af5cbb}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s7-n3]}]}]}}}, status: {phase: Bound}}
  - {metadata: {name: s7-f0}, spec: {capacity: {storage: 4Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s7-local, volumeMode: Block, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: &matchExpressions-ec2b1a [{key: kubernetes.io/hostname, operator: In, values: [s7-n0]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s7-f1}, spec: {capacity: {storage: 5Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s7-local, nodeAffinity: *nodeAffinity-3b0546}, status: {phase: Pending}}
  - {metadata: {name: s7-f2}, spec: {capacity: {storage: 6Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s7-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-e8fcc1}, {matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [s7-n5]}]}]}}}, status: {phase: Available}}
  - {metadata: {name: s7-f3}, spec: {capacity: {storage: 7Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s7-zonal, volumeMode: Block, nodeAffinity: *nodeAffinity-2c7e52}, status: {phase: Available}}
  - {metadata: {name: s7-f4}, spec: {capacity: {storage: 8Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s7-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-e8fcc1}, {matchExpressions: *matchExpressions-ec2b1a}]}}}, status: {phase: Available}}
  - {metadata: {name: s7-f5}, spec: {capacity: {storage: 9Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s7-tracked}, status: {phase: Available}}
  - {metadata: {name: s7-f6}, spec: {capacity: {storage: 10Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s7-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-e8fcc1}, {matchExpressions: *matchExpressions-e8fcc1}]}}}, status: {phase: Available}}
  - {metadata: {name: s7-f7}, spec: {capacity: {storage: 11Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s7-zonal}, status: {phase: Available}}
  - {metadata: {name: s7-f8}, spec: {capacity: {storage: 12Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce], storageClassName: s7-local, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: *matchExpressions-af5cbb}, {matchExpressions: *matchExpressions-ec2b1a}]}}}, status: {phase: Available}}
  - {metadata: {name: s7-f9, labels: {speed: fast}}, spec: {capacity: {storage: 13Gi}, hostPath: {path: /a}, accessModes: [ReadWriteOnce, ReadWriteMany], storageClassName: s7-local, nodeAffinity: *nodeAffinity-02887a}, status: {phase: Available}}
  claims:
  - {metadata: {name: b0, namespace: s7, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s7-b0}}
  - {metadata: {name: b1, namespace: s7, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s7-b1}}
  - {metadata: {name: b2, namespace: s7, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s7-b2}}
  - {metadata: {name: b3, namespace: s7, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s7-b3}}
  - {metadata: {name: b4, namespace: s7, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s7-b4}}
  - {metadata: {name: b5, namespace: s7, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: s7-b5}}
  - {metadata: {name: b6, namespace: s7, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s7-b6}}
  - {metadata: {name: b7, namespace: s7, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}, volumeName: s7-b7}}
  - {metadata: {name: b8, namespace: s7, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s7-b8}}
  - {metadata: {name: b9, namespace: s7, annotations: *annotations-0a6b8d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: s7-b9}}
  - {metadata: {name: u0, namespace: s7}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s7-local}}
  - {metadata: {name: u1, namespace: s7}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s7-zonal}}
  - {metadata: {name: u2, namespace: s7}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 12Gi}}, storageClassName: s7-immediate}}
  - {metadata: {name: u3, namespace: s7}, spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 8Gi}}, storageClassName: s7-tracked}}
  - {metadata: {name: u4, namespace: s7}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s7-local}}
  - {metadata: {name: u5, namespace: s7}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 8Gi}}, storageClassName: s7-local}}
  - {metadata: {name: u6, namespace: s7}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: s7-zonal}}
  - {metadata: {name: u7, namespace: s7}, spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 2Gi}}, storageClassName: s7-tracked}}
  - {metadata: {name: u8, namespace: s7}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s7-zonal}}
  - {metadata: {name: u9, namespace: s7}, spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 5Gi}}, storageClassName: s7-immediate}}
  runtimeClasses:
  - {metadata: {name: s7-sandbox}, handler: sandbox, overhead: {podFixed: {cpu: 2500m}}, scheduling: {tolerations: [{key: sandbox, operator: Exists}]}}
  pods:
  - {metadata: {name: resident-0, namespace: s7}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s7-tracked}}}}], containers: *containers-4b905e, nodeName: s7-n4}}
  - {metadata: {name: resident-1, namespace: s7}, spec: {volumes: [{name: b0, persistentVolumeClaim: {claimName: b0}}, {name: e1, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s7-local}}}}], containers: *containers-4b905e, nodeName: s7-n0}}
  - {metadata: {name: resident-2, namespace: s7}, spec: {volumes: [{name: u3, persistentVolumeClaim: {claimName: u3}}], containers: *containers-4b905e, nodeName: s7-n5}}
  - {metadata: {name: resident-3, namespace: s7, deletionTimestamp: "1970-01-01T00:00:01Z"}, spec: {volumes: [{name: u0, persistentVolumeClaim: {claimName: u0}}, {name: u1, persistentVolumeClaim: {claimName: u1}}], containers: *containers-4b905e, nodeName: s7-n1}}
  - {metadata: {name: resident-4, namespace: s7}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 2Gi}}, storageClassName: s7-zonal}}}}, {name: u8, persistentVolumeClaim: {claimName: u8}}], containers: *containers-4b905e, nodeName: s7-n0}}
  - {metadata: {name: resident-5, namespace: s7}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: s7-tracked}}}}, {name: u0, persistentVolumeClaim: {claimName: u0}}, {name: inline, gcePersistentDisk: {pdName: d1}}], containers: *containers-4b905e, nodeName: s7-n4}}
  - {metadata: {name: resident-6, namespace: s7, deletionTimestamp: "1970-01-01T00:00:01Z"}, spec: {volumes: [{name: b2, persistentVolumeClaim: {claimName: b2}}, {name: b5, persistentVolumeClaim: {claimName: b5}}, {name: inline, iscsi: *iscsi-8894a0}], containers: *containers-4b905e, nodeName: s7-n3}}
  candidates:
  - {metadata: {name: candidate-0, namespace: s7}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 2Gi}}, storageClassName: s7-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s7-sandbox}}
  - {metadata: {name: candidate-1, namespace: s7}, spec: {volumes: [{name: e, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 2Gi}}, storageClassName: s7-zonal}}}}], containers: *containers-4b905e, runtimeClassName: s7-sandbox}}
  - {metadata: {name: candidate-2, namespace: s7}, spec: {volumes: [{name: b8, persistentVolumeClaim: {claimName: b8}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-3, namespace: s7}, spec: {volumes: *volumes-e35116, containers: *containers-4b905e}}
  - {metadata: {name: candidate-4, namespace: s7}, spec: *spec-c3be11}
  - {metadata: {name: candidate-5, namespace: s7}, spec: {volumes: [{name: b1, persistentVolumeClaim: {claimName: b1}}, {name: inline, gcePersistentDisk: {pdName: d1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-6, namespace: s7}, spec: {volumes: [{name: u0, persistentVolumeClaim: {claimName: u0}}, {name: u7, persistentVolumeClaim: {claimName: u7}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-7, namespace: s7}, spec: {volumes: [{name: u6, persistentVolumeClaim: {claimName: u6}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-8, namespace: s7}, spec: {volumes: *volumes-f41907, containers: *containers-4b905e, runtimeClassName: s7-sandbox}}
  - {metadata: {name: candidate-9, namespace: s7}, spec: {volumes: [{name: u9, persistentVolumeClaim: {claimName: u9}}, {name: u6, persistentVolumeClaim: {claimName: u6}}, {name: inline, gcePersistentDisk: {pdName: d1}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-10, namespace: s7}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}, storageClassName: s7-local, volumeMode: Block}}}}, {name: inline, gcePersistentDisk: {pdName: d0}}], containers: *containers-4b905e, runtimeClassName: s7-sandbox}}
  - {metadata: {name: candidate-11, namespace: s7}, spec: *spec-59b67c}
  - {metadata: {name: candidate-12, namespace: s7}, spec: *spec-59b67c}
  - {metadata: {name: candidate-13, namespace: s7}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 12Gi}}, storageClassName: s7-zonal}}}}, {name: u8, persistentVolumeClaim: {claimName: u8}}], containers: *containers-4b905e}}
  - {metadata: {name: candidate-14, namespace: s7}, spec: {volumes: [{name: e0, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], selector: {matchLabels: {speed: fast}}, resources: {requests: {storage: 2Gi}}, storageClassName: s7-local}}}}, {name: inline, gcePersistentDisk: {pdName: d0}}], containers: *containers-4b905e}}
