{{- define "shard-oracle.name" -}}
{{ default .Chart.Name .Values.nameOverride | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "shard-oracle.fullname" -}}
{{- $name := include "shard-oracle.name" . }}
{{- $joined := ternary .Release.Name (printf "%s-%s" .Release.Name $name) (contains $name .Release.Name) }}
{{- default $joined .Values.fullnameOverride | trunc 58 | trimSuffix "-" }}
{{- end }}

{{- define "shard-oracle.selectorLabels" -}}
app.kubernetes.io/name: {{ include "shard-oracle.name" . }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "shard-oracle.labels" -}}
{{ include "shard-oracle.selectorLabels" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
{{- end }}

{{- define "shard-oracle.metadata" -}}
name: {{ include "shard-oracle.fullname" . }}
namespace: {{ .Release.Namespace }}
labels:
  {{- include "shard-oracle.labels" . | nindent 2 }}
{{- end }}

{{- define "shard-oracle.image" -}}
{{ printf "%s:%s" .Values.image.repository (default .Chart.AppVersion .Values.image.tag) | quote }}
{{- end }}

{{/* What the service's pods and the test's pod share. */}}
{{- define "shard-oracle.podBasics" -}}
automountServiceAccountToken: false
# Service links would set SHARD_ORACLE_* variables, which are the service's own settings.
enableServiceLinks: false
securityContext:
  {{- toYaml .Values.podSecurityContext | nindent 2 }}
{{- range $name := list "imagePullSecrets" "nodeSelector" "tolerations" }}
{{- with get $.Values $name }}
{{ $name }}:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
{{- end }}

{{/* Takes a list: the variable, the Secret and its key. */}}
{{- define "shard-oracle.fromSecret" -}}
- name: {{ index . 0 }}
  valueFrom:
    secretKeyRef:
      name: {{ index . 1 | quote }}
      key: {{ index . 2 }}
{{- end }}

{{- define "shard-oracle.clusterEnv" -}}
{{- $cluster := .Values.cluster }}
{{- $token := required "cluster.url needs tokenSecret: without a token, every caller could read the cluster" .Values.tokenSecret }}
{{- if and $cluster.basicAuthSecret $cluster.authorizationSecret }}
{{- fail "Give cluster.basicAuthSecret or cluster.authorizationSecret, not both" }}
{{- end -}}
- name: SHARD_ORACLE_CLUSTER_URL
  value: {{ $cluster.url | quote }}
- name: SHARD_ORACLE_CLUSTER_TIMEOUT
  value: {{ $cluster.timeout | quote }}
{{ include "shard-oracle.fromSecret" (list "SHARD_ORACLE_TOKEN" $token "token") }}
{{- with $cluster.basicAuthSecret }}
{{ include "shard-oracle.fromSecret" (list "SHARD_ORACLE_CLUSTER_USERNAME" . "username") }}
{{ include "shard-oracle.fromSecret" (list "SHARD_ORACLE_CLUSTER_PASSWORD" . "password") }}
{{- end }}
{{- with $cluster.authorizationSecret }}
{{ include "shard-oracle.fromSecret" (list "SHARD_ORACLE_CLUSTER_AUTHORIZATION" . "authorization") }}
{{- end }}
{{- if $cluster.caSecret }}
- name: SHARD_ORACLE_CLUSTER_SSL_BUNDLE
  value: cluster
- name: SPRING_SSL_BUNDLE_PEM_CLUSTER_TRUSTSTORE_CERTIFICATE
  value: file:/etc/shard-oracle/ca.crt
{{- end }}
{{- end }}
