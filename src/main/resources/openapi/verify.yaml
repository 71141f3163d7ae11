Verification:
  type: object
  required: [checked, mismatches, docs]
  properties:
    geometry: {$ref: '#/components/schemas/Geometry'}
    cluster_geometry: {$ref: '#/components/schemas/Geometry'}
    checked: {type: integer, format: int64}
    mismatches: {type: integer, format: int64}
    diagnosis: {$ref: '#/components/schemas/Diagnosis'}
    docs:
      type: array
      items:
        allOf:
          - {$ref: '#/components/schemas/Placement'}
          - type: object
            properties:
              cluster_shard: {type: integer}
    warnings: {$ref: '#/components/schemas/Warnings'}
Audit:
  type: object
  required: [checked, misplaced_total, duplicates_total, misplaced, duplicates, distribution]
  properties:
    geometry: {$ref: '#/components/schemas/Geometry'}
    checked: {type: integer, format: int64}
    misplaced_total: {type: integer, format: int64}
    duplicates_total: {type: integer, format: int64}
    misplaced:
      type: array
      description: Up to 1,000 documents that a GET does not find.
      items:
        type: object
        required: [id, shard]
        properties:
          id: {type: string}
          routing: {type: string}
          shard: {type: integer, description: Where it lies.}
          expected_shard: {type: integer, description: Where a GET looks.}
    duplicates:
      type: array
      description: Up to 1,000 ids that exist more than once.
      items:
        type: object
        required: [id, shards, copies]
        properties:
          id: {type: string}
          shards: {type: array, items: {type: integer}}
          copies:
            type: array
            items:
              type: object
              required: [shard]
              properties:
                shard: {type: integer}
                routing: {type: string}
    distribution: {$ref: '#/components/schemas/Distribution'}
    warnings: {$ref: '#/components/schemas/Warnings'}
