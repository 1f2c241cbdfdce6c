# Drops the pod's selector and the first layer's, but not its own or a later one's.
nodeSelector: {second: c}
dropInherited: [nodeSelector]
