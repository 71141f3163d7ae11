Plan:
  type: object
  description: A plan, a refusal, the options, or advice for a new index, by what was asked.
  required: [geometry]
  properties:
    valid: {type: boolean}
    operation: {type: string, enum: [split, shrink, clone, in_place_split]}
    geometry: {$ref: '#/components/schemas/Geometry'}
    target_geometry: {$ref: '#/components/schemas/Geometry'}
    valid_targets: {type: array, items: {type: integer}}
    reason: {type: string, description: Why the cluster would refuse.}
    alternatives: {$ref: '#/components/schemas/Alternatives'}
    children:
      type: array
      description: The shards that an in-place split makes, each with its hashes, both ends included.
      items:
        type: object
        required: [shard_id, start, end]
        properties:
          shard_id: {type: integer}
          start: {type: integer}
          end: {type: integer}
    shards:
      type: array
      description: Which target shards each source shard feeds, and what all of them hold.
      items:
        type: object
        required: [shard, target_shards]
        properties:
          shard: {type: integer}
          target_shards: {type: array, items: {type: integer}}
          docs: {type: integer, format: int64}
          target_docs: {type: array, items: {type: integer, format: int64}}
          weight: {type: number}
          target_weight: {type: array, items: {type: number}}
    before: {$ref: '#/components/schemas/Distribution'}
    after: {$ref: '#/components/schemas/Distribution'}
    docs:
      type: array
      items:
        allOf:
          - {$ref: '#/components/schemas/Placement'}
          - type: object
            properties:
              target_shard: {type: [integer, "null"]}
    steps: {$ref: '#/components/schemas/Steps'}
    options:
      type: array
      items:
        type: object
        required: [target_shards, operation, number_of_routing_shards]
        properties:
          target_shards: {type: integer}
          operation: {type: string}
          number_of_routing_shards: {type: integer}
    number_of_routing_shards: {type: integer, description: The least count that keeps future_shards within reach.}
    geometry_suffices: {type: boolean, description: "Whether the given count, or the default, does too."}
    future_shards:
      type: array
      items:
        type: object
        required: [target_shards, reachable, through]
        properties:
          target_shards: {type: integer}
          number_of_routing_shards: {type: integer}
          reachable: {type: boolean}
          through: {type: array, items: {type: integer}, description: The shard count after each resize.}
    warnings: {$ref: '#/components/schemas/Warnings'}
Alternatives:
  type: object
  required: [nearest, reindex_only, summary]
  properties:
    nearest: {type: array, items: {type: integer}}
    reindex_only: {type: boolean}
    route:
      type: array
      description: Resizes that reach the count in turn.
      items:
        type: object
        properties:
          operation: {type: string}
          number_of_shards: {type: integer}
          target_shards: {type: integer}
          number_of_routing_shards: {type: integer}
    steps: {$ref: '#/components/schemas/Steps'}
    summary: {type: string}
Steps:
  type: array
  description: The requests to send to the cluster, in order.
  items:
    type: object
    required: [method, path, why]
    properties:
      method: {type: string}
      path: {type: string}
      body: {type: object}
      why: {type: string}
EarlierSplits:
  type: array
  items:
    type: object
    required: [shard, children]
    properties:
      shard: {type: integer}
      children: {type: integer}
ShardCounts:
  type: array
  items: {type: integer}
