Aggregations:
  type: object
  description: >-
    By name, as in a search body. Each has one of the types sum, avg, min, max, value_count, stats,
    extended_stats, weighted_avg, cardinality, percentiles, terms, histogram, date_histogram, range,
    date_range, filter, filters, missing and global, and may have aggs and meta.
  additionalProperties: {type: object, additionalProperties: true}
ArrivalOrder:
  type: array
  items: {type: integer}
MergeTree:
  type: array
  description: Shard numbers and further lists, such as [0, [1, 2]].
  items: {}
TrackTotalHits:
  description: true, false or a count.
SourceFilter:
  description: true, false, field patterns, or an object with includes and excludes.
Answers:
  type: object
  description: By name, in the cluster's shape. A number that is not finite is a string.
  additionalProperties: {type: object, additionalProperties: true}
Partials:
  type: object
  description: >-
    By name. A metric's partial can be sent back as a shard's partials. A list of buckets is cut, and
    buckets_total gives its length.
  additionalProperties: {type: object, additionalProperties: true}
Reduce:
  type: object
  required: [num_reduce_phases, _shards, hits]
  properties:
    num_reduce_phases: {type: integer}
    _shards:
      type: object
      required: [total, successful, skipped, failed]
      properties:
        total: {type: integer}
        successful: {type: integer}
        skipped: {type: integer}
        failed: {type: integer}
    hits: {type: object, description: In the cluster's shape., additionalProperties: true}
    aggregations: {$ref: '#/components/schemas/Answers'}
    fault: {$ref: '#/components/schemas/Fault'}
    dynamic_mappings:
      type: object
      description: The type that dynamic mapping gave each unmapped field.
      additionalProperties: {type: string}
    geometry: {$ref: '#/components/schemas/Geometry'}
    trace: {$ref: '#/components/schemas/Trace'}
    exact: {$ref: '#/components/schemas/Answers'}
    differences:
      type: array
      description: The first 1,000.
      items: {$ref: '#/components/schemas/Difference'}
    differences_total: {type: integer}
    warnings: {$ref: '#/components/schemas/Warnings'}
Trace:
  type: object
  required: [shards, shards_total, merges, merges_total]
  properties:
    shards:
      type: array
      description: The first 256, in the order in which they were asked.
      items: {$ref: '#/components/schemas/TracedShard'}
    shards_total: {type: integer}
    merges:
      type: array
      description: The first 255 and the final one.
      items: {$ref: '#/components/schemas/TracedMerge'}
    merges_total: {type: integer}
    paging:
      type: object
      properties:
        from: {type: integer}
        size: {type: integer}
        hits_sent: {type: integer, format: int64}
        hits_fetched: {type: integer}
TracedShard:
  type: object
  required: [shard, outcome, reason, matched]
  properties:
    shard: {type: integer}
    outcome: {type: string, enum: [searched, "null", skipped, failed]}
    reason: {type: string}
    query: {type: object, description: As rewritten on this shard., additionalProperties: true}
    matched: {type: integer, format: int64}
    hits_sent: {type: integer}
    hits_fetched: {type: integer}
    identity: {type: boolean, description: Whether every partial is an identity.}
    identities: {type: array, items: {type: string}}
    partials: {$ref: '#/components/schemas/Partials'}
    slices:
      type: array
      description: The first 16.
      items:
        type: object
        properties:
          segments: {type: array, items: {type: integer}}
          partials: {$ref: '#/components/schemas/Partials'}
    slices_total: {type: integer}
TracedMerge:
  type: object
  required: [merge, phase, inputs, identity, partials]
  properties:
    merge: {type: integer}
    phase: {type: string, enum: [partial, final]}
    inputs:
      type: array
      items:
        type: object
        properties:
          shard: {type: integer}
          merge: {type: integer}
    hits_kept: {type: integer}
    identity: {type: boolean}
    partials: {$ref: '#/components/schemas/Partials'}
Difference:
  type: object
  required: [path, answer, exact, cause, detail]
  properties:
    path: {type: string, description: 'Such as colour[red]>price.value.'}
    answer: {description: Null also for a bucket that is absent.}
    exact: {description: Null also for a bucket that should be absent.}
    cause:
      type: string
      enum: [fault, shard_size, shard_min_doc_count, error_bound, batching, range_bounds_cast, unmapped_min, sketch, order_value, overflow, cancellation, rounding]
    detail: {type: string}
    shards:
      type: array
      description: The shards that dropped the bucket, or that cut their list of terms.
      items: {type: integer}
    fix: {type: object, description: Settings that remove the difference., additionalProperties: true}
    fix_at: {type: string, description: The aggregation that takes them. Absent for the request itself.}
