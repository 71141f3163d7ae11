# Every option on, reading a cluster over TLS. The three Secrets must exist.
cluster:
  url: https://opensearch.search.svc:9200
  basicAuthSecret: opensearch-reader
  caSecret: opensearch-ca
tokenSecret: shard-oracle-token
limits:
  generated-ids: 20000000
  body-bytes: 512MB
logFormat: ecs
autoscaling:
  enabled: true
podDisruptionBudget:
  enabled: true
serviceMonitor:
  enabled: true
  labels:
    release: prometheus
networkPolicy:
  enabled: true
  from:
    - podSelector: {}
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: monitoring
  egress:
    - to:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: search
      ports:
        - port: 9200
