replicaCount: 2

image:
  # Build the Dockerfile, push it where your nodes can pull it, and name it here.
  repository: shard-oracle
  # Default: the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

nameOverride: ""
fullnameOverride: ""

service:
  type: ClusterIP
  port: 8080

# The OpenSearch cluster that index= and /verify read. Everything else works without one.
cluster:
  url: ""
  timeout: 10s
  # An existing Secret with the keys username and password.
  basicAuthSecret: ""
  # Or an existing Secret whose key authorization is a whole header value.
  authorizationSecret: ""
  # An existing Secret whose key ca.crt holds the cluster's CA, as PEM.
  caSecret: ""

# An existing Secret whose key token is the bearer token for calls that read the cluster.
# Required with cluster.url.
tokenSecret: ""

# Settings under shard-oracle.limits, such as body-bytes: 512MB.
limits:
  seconds: 300
  disk-bytes: 4GB

# The volume for request bodies. Keep it above limits.disk-bytes, or the pod is evicted.
temporarySizeLimit: 5Gi

# ecs, logstash or gelf for JSON logs.
logFormat: ""

extraEnv: []

# Half the memory limit is heap.
resources:
  requests:
    cpu: 500m
    memory: 1Gi
  limits:
    cpu: "2"
    memory: 1Gi

podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile:
    type: RuntimeDefault

securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

autoscaling:
  enabled: false
  minReplicas: 2
  maxReplicas: 8
  targetCPUUtilizationPercentage: 80

podDisruptionBudget:
  enabled: false
  maxUnavailable: 1

networkPolicy:
  enabled: false
  # Peers that may call the service. Default: the pods of its namespace.
  from:
    - podSelector: {}
  # Egress rules that reach the cluster; required with cluster.url. DNS is then allowed too.
  egress: []

# Needs the Prometheus Operator.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}

podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
topologySpreadConstraints: []
