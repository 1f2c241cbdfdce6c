nodeSelector:
  second: c
  third: d
