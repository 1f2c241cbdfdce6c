drop_inherited: [node_affinity, pod_affinity]
