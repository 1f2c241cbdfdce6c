dropInherited: [nodeAffinity]
