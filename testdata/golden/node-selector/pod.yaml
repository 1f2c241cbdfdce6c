nodeSelector: {kubernetes.io/os: linux, pool: general, tier: web}
