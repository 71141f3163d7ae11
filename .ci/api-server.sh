# shellcheck shell=bash
# Sourced after common.sh: starts a real Kubernetes API server on loopback, with no nodes, and
# points kubectl and helm at a namespace that enforces the restricted Pod Security profile.
: "${scratch:?}" "${port:?}"
export KUBECONFIG=$scratch/kubeconfig KUBECACHEDIR=$scratch/cache
etcd_url=http://127.0.0.1:$((port + 1))
token=$(openssl rand -hex 16)
echo "$token,ci,ci,system:masters" >"$scratch/tokens.csv"
openssl genrsa -out "$scratch/accounts.key" 2048 2>/dev/null

start etcd etcd --data-dir "$scratch/etcd" --listen-client-urls "$etcd_url" \
  --advertise-client-urls "$etcd_url" --listen-peer-urls "http://127.0.0.1:$((port + 2))"
start api-server kube-apiserver --etcd-servers "$etcd_url" --cert-dir "$scratch/certificates" \
  --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port $((port + 3)) \
  --endpoint-reconciler-type none --service-cluster-ip-range 10.96.0.0/24 \
  --token-auth-file "$scratch/tokens.csv" --authorization-mode RBAC \
  --service-account-issuer ci --service-account-key-file "$scratch/accounts.key" \
  --service-account-signing-key-file "$scratch/accounts.key"

{
  kubectl config set-cluster ci --server "https://127.0.0.1:$((port + 3))" \
    --certificate-authority "$scratch/certificates/apiserver.crt"
  kubectl config set-credentials ci --token "$token"
  kubectl config set-context ci --cluster ci --user ci --namespace restricted
  kubectl config use-context ci
} >/dev/null
await kubectl get --raw /readyz

kubectl create namespace restricted
kubectl label namespace restricted pod-security.kubernetes.io/{enforce,warn}=restricted
# A controller would make this, and none runs.
kubectl create serviceaccount default
