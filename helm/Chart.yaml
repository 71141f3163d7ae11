apiVersion: v2
name: shard-oracle
description: Tells what an OpenSearch cluster will do, without a cluster
type: application
version: 0.1.0
appVersion: "0.1.0"
kubeVersion: ">=1.30.0-0"
keywords: [opensearch, routing, shards]
