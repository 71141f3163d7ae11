Route:
  type: object
  required: [docs]
  properties:
    geometry: {$ref: '#/components/schemas/Geometry'}
    geometries:
      type: array
      description: The indices that the rows of a _bulk body went to.
      items: {$ref: '#/components/schemas/Geometry'}
    docs:
      type: array
      items: {$ref: '#/components/schemas/Placement'}
    diagnosis: {$ref: '#/components/schemas/Diagnosis'}
    warnings: {$ref: '#/components/schemas/Warnings'}
Placement:
  type: object
  required: [shard]
  properties:
    line: {type: integer, format: int64}
    action: {type: string}
    index: {type: string}
    id: {type: string}
    routing: {type: string}
    hash: {type: integer}
    partition: {type: integer}
    shard: {type: [integer, "null"]}
    observed_shard: {type: integer}
    match: {type: boolean}
    mistakes:
      type: array
      description: The known mistakes that give observed_shard.
      items: {type: string}
    code: {type: string, description: Why a _bulk row has no shard.}
    detail: {type: string}
    explain:
      type: object
      properties:
        key: {type: string}
        bytes: {type: string}
        steps: {type: array, items: {type: string}}
Diagnosis:
  type: object
  required: [observed, mismatches, explanations, summary]
  properties:
    observed: {type: integer, format: int64}
    mismatches: {type: integer, format: int64}
    mistake: {type: string, description: The one mistake that gives every observed shard.}
    explanations:
      type: array
      items:
        type: object
        required: [mistake, description]
        properties:
          mistake: {type: string}
          description: {type: string}
          number_of_routing_shards: {type: array, items: {type: integer}}
    chance: {type: number}
    could_be_chance: {type: boolean}
    summary: {type: string}
Comparisons:
  type: array
  items:
    type: object
    description: Names that replace those of the request's own geometry.
    properties:
      number_of_shards: {type: integer}
      number_of_routing_shards: {type: integer}
      routing_partition_size: {type: integer}
      number_of_virtual_shards: {type: integer}
      created_by: {type: string}
      ignore_routing: {type: boolean}
Distribution:
  type: object
  required: [total, shards, max_over_mean, heaviest, skew]
  properties:
    geometry: {$ref: '#/components/schemas/Geometry'}
    ignore_routing: {type: boolean}
    total: {type: integer, format: int64}
    shards:
      type: array
      items:
        type: object
        required: [shard, docs]
        properties:
          shard: {type: integer}
          docs: {type: integer, format: int64}
          weight: {type: number}
    max_over_mean: {type: number}
    total_weight: {type: number}
    weight_max_over_mean: {type: number}
    heaviest:
      type: array
      items:
        type: object
        required: [routing, docs, weight, share, shards, exact]
        properties:
          routing: {type: string}
          docs: {type: integer, format: int64}
          weight: {type: number}
          share: {type: number}
          shards: {type: array, items: {type: integer}}
          exact: {type: boolean, description: "If false, the counts are lower bounds."}
    skew:
      type: object
      required: [distinct_values, sampled, p_value, more_than_chance]
      properties:
        distinct_values: {type: integer, format: int64}
        sampled: {type: boolean}
        p_value: {type: number}
        more_than_chance: {type: boolean}
    unplaced: {type: integer, format: int64}
    compare:
      type: array
      items: {$ref: '#/components/schemas/Distribution'}
    warnings: {$ref: '#/components/schemas/Warnings'}
Keys:
  type: object
  required: [geometry, keys]
  properties:
    geometry: {$ref: '#/components/schemas/Geometry'}
    keys:
      type: array
      items:
        type: object
        required: [shard, routing]
        properties:
          shard: {type: integer}
          routing: {type: string}
    warnings: {$ref: '#/components/schemas/Warnings'}
SearchShards:
  type: object
  required: [geometry, shards, missed_shards]
  properties:
    geometry: {$ref: '#/components/schemas/Geometry'}
    shards: {type: array, items: {type: integer}}
    missed_shards: {type: array, items: {type: integer}}
    warnings: {$ref: '#/components/schemas/Warnings'}
