apiVersion: v1
kind: Pod
metadata:
  name: {{ include "shard-oracle.fullname" . }}-test
  namespace: {{ .Release.Namespace }}
  labels:
    # Not the service's name, or the Service would send requests to this pod.
    app.kubernetes.io/name: {{ include "shard-oracle.fullname" . }}-test
    app.kubernetes.io/instance: {{ .Release.Name | quote }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  {{- include "shard-oracle.podBasics" . | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: route
      image: {{ include "shard-oracle.image" . }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      command:
        - /app/probe
        - /route?number_of_shards=8&id=user-42
        - {{ include "shard-oracle.fullname" . }}
        - {{ .Values.service.port | quote }}
      resources:
        requests: {cpu: 10m, memory: 16Mi}
        limits: {cpu: 100m, memory: 32Mi}
      securityContext:
        {{- toYaml .Values.securityContext | nindent 8 }}
