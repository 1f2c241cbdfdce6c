nodeSelector: {first: b}
