{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "shard-oracle.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "shard-oracle.selectorLabels" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports:
        - port: http
      from:
        {{- toYaml .Values.networkPolicy.from | nindent 8 }}
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: {{ include "shard-oracle.fullname" . }}-test
  {{- if .Values.cluster.url }}
  {{- if not .Values.networkPolicy.egress }}
  {{- fail "cluster.url with a NetworkPolicy needs networkPolicy.egress: a rule that reaches the cluster" }}
  {{- end }}
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
    {{- toYaml .Values.networkPolicy.egress | nindent 4 }}
  {{- end }}
{{- end }}
