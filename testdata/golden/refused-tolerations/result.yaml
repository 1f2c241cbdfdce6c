# layer-1.tolerations[0].value: Invalid value: "v": Exists takes no value: remove it, or set operator to Equal
# layer-1.tolerations[1].tolerationSeconds: Forbidden: only delays eviction: remove it, or set effect to NoExecute
# layer-1.tolerations[2].key: Required value: name the taint's key, or set operator to Exists to tolerate every key
tolerations:
- key: a
  operator: Exists
  value: v
- effect: NoSchedule
  key: b
  tolerationSeconds: 30
- {}
