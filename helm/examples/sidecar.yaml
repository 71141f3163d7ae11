# shard-oracle as a native sidecar (Kubernetes 1.29 and later). It is ready before the application
# starts and stops after it, and only this pod can reach it, at localhost:8080.
apiVersion: v1
kind: Pod
metadata:
  name: with-shard-oracle
spec:
  automountServiceAccountToken: false
  # Service links could set SHARD_ORACLE_* variables, which are the sidecar's own settings.
  enableServiceLinks: false
  securityContext:
    runAsNonRoot: true
    runAsUser: 10001
    seccompProfile: {type: RuntimeDefault}
  initContainers:
    - name: shard-oracle
      image: shard-oracle:0.1.0
      restartPolicy: Always
      args: [--shard-oracle.limits.disk-bytes=200MB]
      env:
        - {name: SERVER_ADDRESS, value: 127.0.0.1}
        - {name: SERVER_PORT, value: "8080"}
        # Sized for single ids and small batches.
        - {name: JAVA_TOOL_OPTIONS, value: -Xmx64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1}
      # The kubelet sends an httpGet probe to the pod's address, where nothing listens.
      startupProbe:
        exec: {command: [/app/probe, /readyz]}
        periodSeconds: 1
        failureThreshold: 90
      readinessProbe:
        exec: {command: [/app/probe, /readyz]}
        timeoutSeconds: 3
      livenessProbe:
        exec: {command: [/app/probe, /livez]}
        timeoutSeconds: 5
      resources:
        requests: {cpu: 100m, memory: 256Mi}
        limits: {memory: 320Mi}
      securityContext:
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: {drop: [ALL]}
      volumeMounts:
        - {name: shard-oracle-tmp, mountPath: /tmp}
  containers:
    # Stands for your application.
    - name: application
      image: shard-oracle:0.1.0
      command: [bash, -c, "while /app/probe '/route?number_of_shards=8&id=user-42'; do sleep 10; done"]
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}
  volumes:
    - name: shard-oracle-tmp
      emptyDir: {sizeLimit: 256Mi}
