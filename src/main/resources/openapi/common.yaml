Problem:
  type: object
  description: A refusal, as RFC 9457 describes.
  required: [type, title, status, code, detail]
  properties:
    type: {type: string}
    title: {type: string}
    status: {type: integer}
    code: {type: string, description: "A stable name for the cause, such as unsupported."}
    detail: {type: string, description: "The field or line, the value received, and the fix."}
Warnings:
  type: array
  items: {$ref: '#/components/schemas/Warning'}
Warning:
  type: object
  required: [code, message]
  properties:
    code: {type: string}
    message: {type: string}
Geometry:
  type: object
  description: The geometry in force, with its defaults filled in.
  required: [number_of_shards, routing_partition_size]
  properties:
    index: {type: string}
    uuid: {type: string}
    alias: {type: string}
    number_of_shards: {type: integer}
    number_of_routing_shards: {type: integer}
    routing_partition_size: {type: integer}
    number_of_virtual_shards: {type: integer}
    created_by: {type: string}
    in_place_splits: {type: object, description: "For each root shard that was split, the hash ranges of its children."}
Paste:
  type: object
  description: Index metadata, as the cluster printed it.
Documents:
  type: array
  items:
    oneOf: [{$ref: '#/components/schemas/Document'}, {type: string}]
Document:
  type: object
  description: A bare string also stands for a document with that id.
  properties:
    id: {type: string}
    routing: {type: string}
    weight: {type: number, description: "Its size or cost, in any unit. Default 1."}
    observed_shard: {type: integer}
    source: {type: object}
Parts:
  type: object
  properties:
    request: {type: string, description: The JSON body.}
    metadata: {type: string, format: binary, description: Pasted index metadata.}
    docs: {type: string, format: binary, description: "A .txt, .csv, .ndjson or .json file of documents. Send it last."}
