dropInherited: [podAntiAffinity]
