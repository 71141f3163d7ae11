apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "shard-oracle.metadata" . | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicaCount }}
  {{- end }}
  selector:
    matchLabels:
      {{- include "shard-oracle.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "shard-oracle.labels" . | nindent 8 }}
        {{- with .Values.podLabels }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "shard-oracle.podBasics" . | nindent 6 }}
      # Long enough for the longest request in flight.
      terminationGracePeriodSeconds: {{ add .Values.limits.seconds 15 }}
      {{- range $name := list "affinity" "topologySpreadConstraints" }}
      {{- with get $.Values $name }}
      {{ $name }}:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
      containers:
        - name: shard-oracle
          image: {{ include "shard-oracle.image" . }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            {{- range $name, $value := .Values.limits }}
            {{- /* Helm reads a number as a float, and would print 1e+06. */}}
            - --shard-oracle.limits.{{ $name }}={{ ternary $value (int64 $value) (kindIs "string" $value) }}
            {{- end }}
          env:
            - name: SERVER_ADDRESS
              value: 0.0.0.0
            - name: SERVER_PORT
              value: "8080"
            {{- with .Values.logFormat }}
            - name: LOGGING_STRUCTURED_FORMAT_CONSOLE
              value: {{ . }}
            {{- end }}
            {{- if .Values.cluster.url }}
            {{- include "shard-oracle.clusterEnv" . | nindent 12 }}
            {{- end }}
            {{- with .Values.extraEnv }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - name: http
              containerPort: 8080
          startupProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 1
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /livez, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Requests keep coming until every node has dropped the pod from the Service.
            preStop:
              sleep: {seconds: 5}
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            {{- toYaml .Values.securityContext | nindent 12 }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if .Values.cluster.caSecret }}
            - {name: ca, mountPath: /etc/shard-oracle, readOnly: true}
            {{- end }}
      volumes:
        - name: tmp
          emptyDir:
            sizeLimit: {{ .Values.temporarySizeLimit }}
        {{- with .Values.cluster.caSecret }}
        - name: ca
          secret:
            secretName: {{ . | quote }}
            items:
              - {key: ca.crt, path: ca.crt}
        {{- end }}
