nodeSelector:
  pool: general
