nodeSelector: {pod: a}
