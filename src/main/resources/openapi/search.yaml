Shards:
  type: array
  description: >-
    One entry a shard: a list of documents; null for a shard that can_match skipped; or an object
    with one of segments, failed and partials.
  items:
    oneOf:
      - {$ref: '#/components/schemas/Sources'}
      - {type: 'null'}
      - type: object
        properties:
          ids:
            type: array
            description: The documents' ids, before segments. Default their positions, from 0.
            items: {type: string}
          segments: {type: array, items: {$ref: '#/components/schemas/Sources'}}
          failed: {type: boolean}
          partials:
            type: object
            description: The shard's metric results by name, in the shape that trace prints.
            additionalProperties: true
Sources:
  type: array
  description: 'Documents. A number is short for {"value": n}, as a double.'
  items:
    oneOf:
      - {type: object, additionalProperties: true}
      - {type: number}
Mappings:
  type: object
  description: >-
    As in a create-index body. The types are byte, short, integer, long, half_float, float, double,
    date, boolean, keyword, constant_keyword, text and object.
  properties:
    properties: {type: object, additionalProperties: true}
  additionalProperties: true
Query:
  type: object
  description: >-
    One of match_all, match_none, term, terms, ids, exists, range, prefix, constant_score and bool,
    as in a search body.
  additionalProperties: true
Sort:
  description: >-
    As in a search body: fields or _doc, each with order, missing, mode (min or max) and
    unmapped_type.
  oneOf:
    - {type: string}
    - {type: object, additionalProperties: true}
    - type: array
      items:
        oneOf:
          - {type: string}
          - {type: object, additionalProperties: true}
Fault:
  type: string
  description: A planted bug, for learning and to prove that /reduce/check can fail.
  enum:
    - nan_when_empty
    - zero_identity
    - sentinel_in_empty_sum
    - average_of_averages
    - terms_trimmed_in_partial_reduce
    - min_doc_count_in_partial_reduce
    - range_boundary
Laws:
  type: object
  required: [laws]
  properties:
    laws: {type: array, items: {$ref: '#/components/schemas/Law'}}
    fault: {$ref: '#/components/schemas/Fault'}
    dynamic_mappings: {type: object, additionalProperties: {type: string}}
    geometry: {$ref: '#/components/schemas/Geometry'}
    warnings: {$ref: '#/components/schemas/Warnings'}
Law:
  type: object
  required: [law, verdict, statement, cases, exhaustive, tried]
  properties:
    law: {type: string, enum: [identity, all_empty, associativity, commutativity, rewrite]}
    verdict: {type: string, enum: [holds, rounding, approximate, broken]}
    statement: {type: string}
    cases: {type: integer, description: How many were tried. A law stops at its first breakage.}
    exhaustive: {type: boolean, description: Whether they were all the cases that tried describes.}
    seed: {type: integer, description: The seed of the sample when it was not exhaustive.}
    tried: {type: string}
    cause: {type: string, description: Set when a real cluster shows the same difference.}
    difference:
      type: object
      description: Where the two answers differ most.
      properties:
        path: {type: string}
        left: {}
        right: {}
    counterexample:
      type: object
      description: Two requests for /reduce that the law says must agree.
      required: [left, right, possible_on_cluster]
      properties:
        left: {type: object, additionalProperties: true}
        right: {type: object, additionalProperties: true}
        possible_on_cluster: {type: boolean, description: False if it needs a merge_tree.}
