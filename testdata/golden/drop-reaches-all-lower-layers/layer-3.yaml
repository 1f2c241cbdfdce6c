nodeSelector: {third: d}
