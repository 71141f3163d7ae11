openapi: 3.1.0
info:
  description: "Tells what an OpenSearch cluster will do, without a cluster. It equals\
    \ a real node exactly, or refuses by name."
  title: shard-oracle
  version: "1"
servers:
- url: /
security:
- {}
- token: []
paths:
  /reduce:
    post:
      description: "Runs a search body on the data given with it, collecting on each\
        \ shard and merging in batches as a cluster does, to the last bit. With explain,\
        \ it adds every partial and merge, the exact answer, and each difference with\
        \ its cause."
      operationId: postReduce
      parameters:
      - description: "The order of hits, by fields or _doc."
        in: query
        name: sort
        schema:
          type: array
          items:
            type: string
      - description: The first hit of the page. Default 0.
        in: query
        name: from
        schema:
          type: integer
      - description: "Hits in the page. Default 0 with aggregations and no sort or\
          \ from, else 10."
        in: query
        name: size
        schema:
          type: integer
      - description: "true, false, or how far to count. Default 10000."
        in: query
        name: track_total_hits
        schema:
          type: string
      - description: What each hit shows of its source.
        in: query
        name: _source
        schema:
          type: array
          items:
            type: string
      - description: "Results that one merge takes. Default 512, at least 2."
        in: query
        name: batched_reduce_size
        schema:
          type: integer
      - description: "Shards in the order in which their results arrive. Default:\
          \ as they are asked."
        in: query
        name: arrival_order
        schema:
          type: string
      - description: "Concurrent segment search with this many slices. Default: off."
        in: query
        name: max_slice_count
        schema:
          type: integer
      - description: "With more shards than this, can_match may skip some."
        in: query
        name: pre_filter_shard_size
        schema:
          type: integer
      - description: "A planted bug: nan_when_empty, zero_identity, sentinel_in_empty_sum,\
          \ average_of_averages, terms_trimmed_in_partial_reduce, min_doc_count_in_partial_reduce,\
          \ range_boundary."
        in: query
        name: fault
        schema:
          type: string
      - description: "The search's routing values, separated by commas. They limit\
          \ its shards."
        in: query
        name: routing
        schema:
          type: string
      - description: The routing of documents that have none.
        in: query
        name: default_routing
        schema:
          type: string
      - description: The index's primary shards.
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: "Adds trace, exact and differences. format=text then prints a\
          \ tree; format=svg always draws it."
        in: query
        name: explain
        schema:
          type: boolean
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
          - svg
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            example:
              shards:
              - - 10
              - []
              - null
              - - 20
              batched_reduce_size: 2
              aggs:
                a:
                  avg:
                    field: value
            schema:
              $ref: "#/components/schemas/ReduceRequest"
          application/x-ndjson:
            example: |
              {"index":{"_id":"user-42"}}
              {"price":3}
            schema:
              type: string
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/Parts"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reduce"
            application/x-ndjson:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: What a search answers
      tags:
      - reduce
  /reduce/check:
    post:
      description: "Takes the request of /reduce, and tries on its data the laws identity,\
        \ all_empty, associativity, commutativity and, with a query, rewrite. Where\
        \ two answers differ, it says whether that is rounding, a sketch's drift or\
        \ breakage, and shrinks the case to two small requests that /reduce replays.\
        \ The example plants a fault to be caught."
      operationId: postReduceCheck
      parameters:
      - description: "The order of hits, by fields or _doc."
        in: query
        name: sort
        schema:
          type: array
          items:
            type: string
      - description: The first hit of the page. Default 0.
        in: query
        name: from
        schema:
          type: integer
      - description: "Hits in the page. Default 0 with aggregations and no sort or\
          \ from, else 10."
        in: query
        name: size
        schema:
          type: integer
      - description: "true, false, or how far to count. Default 10000."
        in: query
        name: track_total_hits
        schema:
          type: string
      - description: What each hit shows of its source.
        in: query
        name: _source
        schema:
          type: array
          items:
            type: string
      - description: "Results that one merge takes. Default 512, at least 2."
        in: query
        name: batched_reduce_size
        schema:
          type: integer
      - description: "Shards in the order in which their results arrive. Default:\
          \ as they are asked."
        in: query
        name: arrival_order
        schema:
          type: string
      - description: "Concurrent segment search with this many slices. Default: off."
        in: query
        name: max_slice_count
        schema:
          type: integer
      - description: "With more shards than this, can_match may skip some."
        in: query
        name: pre_filter_shard_size
        schema:
          type: integer
      - description: "A planted bug: nan_when_empty, zero_identity, sentinel_in_empty_sum,\
          \ average_of_averages, terms_trimmed_in_partial_reduce, min_doc_count_in_partial_reduce,\
          \ range_boundary."
        in: query
        name: fault
        schema:
          type: string
      - description: "The search's routing values, separated by commas. They limit\
          \ its shards."
        in: query
        name: routing
        schema:
          type: string
      - description: The routing of documents that have none.
        in: query
        name: default_routing
        schema:
          type: string
      - description: The index's primary shards.
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            example:
              shards:
              - - 10
              - - 20
                - 30
              aggs:
                a:
                  avg:
                    field: value
              fault: nan_when_empty
            schema:
              $ref: "#/components/schemas/ReduceCheckRequest"
          application/x-ndjson:
            example: |
              {"index":{"_id":"user-42"}}
              {"price":3}
            schema:
              type: string
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/Parts"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Laws"
            application/x-ndjson:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: Whether the merges obey their laws
      tags:
      - reduce
  /route:
    get:
      description: "Gives each document's hash, partition and shard, in input order.\
        \ A _bulk body is a dry run: each row keeps its line, action and index, and\
        \ one whose shard cannot be known has a null shard and a code."
      operationId: getRoute
      parameters:
      - description: The index's primary shards.
        example: 8
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: A document's id. Repeat it for more.
        example:
        - user-42
        in: query
        name: id
        schema:
          type: array
          items:
            type: string
      - description: "The routing of every document that has none; or, repeated without\
          \ ids, one document each."
        in: query
        name: routing
        schema:
          type: array
          items:
            type: string
      - description: "Generates ids: this text, then each number from `from` to `to`."
        in: query
        name: prefix
        schema:
          type: string
      - description: The first generated number. Default 1.
        in: query
        name: from
        schema:
          type: integer
      - description: The last generated number.
        in: query
        name: to
        schema:
          type: integer
      - description: "Adds the arithmetic, from bytes to shard."
        in: query
        name: explain
        schema:
          type: boolean
      - description: "The shard that something else gave, one for each id. The answer\
          \ lists the known mistakes that would give it."
        in: query
        name: observed_shard
        schema:
          type: array
          items:
            type: string
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Route"
            application/x-ndjson:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: Where documents land
      tags:
      - route
    post:
      description: "Gives each document's hash, partition and shard, in input order.\
        \ A _bulk body is a dry run: each row keeps its line, action and index, and\
        \ one whose shard cannot be known has a null shard and a code."
      operationId: postRoute
      parameters:
      - description: The index's primary shards.
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: A document's id. Repeat it for more.
        in: query
        name: id
        schema:
          type: array
          items:
            type: string
      - description: "The routing of every document that has none; or, repeated without\
          \ ids, one document each."
        in: query
        name: routing
        schema:
          type: array
          items:
            type: string
      - description: "Generates ids: this text, then each number from `from` to `to`."
        in: query
        name: prefix
        schema:
          type: string
      - description: The first generated number. Default 1.
        in: query
        name: from
        schema:
          type: integer
      - description: The last generated number.
        in: query
        name: to
        schema:
          type: integer
      - description: "Adds the arithmetic, from bytes to shard."
        in: query
        name: explain
        schema:
          type: boolean
      - description: "The shard that something else gave, one for each id. The answer\
          \ lists the known mistakes that would give it."
        in: query
        name: observed_shard
        schema:
          type: array
          items:
            type: string
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            example:
              number_of_shards: 8
              docs:
              - user-42
              - id: order-1001
                routing: tenant-7
            schema:
              $ref: "#/components/schemas/RouteRequest"
          application/x-ndjson:
            example: |
              {"index":{"_id":"user-42"}}
              {"price":3}
            schema:
              type: string
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/Parts"
          text/csv:
            example: |
              id,routing
              order-1001,tenant-7
            schema:
              type: string
          text/plain:
            example: |
              user-42
              user-43
            schema:
              type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Route"
            application/x-ndjson:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: Where documents land
      tags:
      - route
  /route/distribution:
    get:
      description: "Counts documents and weight for each shard, lists the heaviest\
        \ routing values, and says whether the skew is more than chance. compare tries\
        \ other geometries in the same pass."
      operationId: getRouteDistribution
      parameters:
      - description: The index's primary shards.
        example: 8
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: A document's id. Repeat it for more.
        in: query
        name: id
        schema:
          type: array
          items:
            type: string
      - description: "The routing of every document that has none; or, repeated without\
          \ ids, one document each."
        in: query
        name: routing
        schema:
          type: array
          items:
            type: string
      - description: "Generates ids: this text, then each number from `from` to `to`."
        example: user-
        in: query
        name: prefix
        schema:
          type: string
      - description: The first generated number. Default 1.
        example: 1
        in: query
        name: from
        schema:
          type: integer
      - description: The last generated number.
        example: 10000
        in: query
        name: to
        schema:
          type: integer
      - description: "Other geometries to try. In a query, shard counts: 8,16."
        in: query
        name: compare
        schema:
          type: string
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
          - svg
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Distribution"
            application/x-ndjson:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: How documents spread over shards
      tags:
      - route
    post:
      description: "Counts documents and weight for each shard, lists the heaviest\
        \ routing values, and says whether the skew is more than chance. compare tries\
        \ other geometries in the same pass."
      operationId: postRouteDistribution
      parameters:
      - description: The index's primary shards.
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: A document's id. Repeat it for more.
        in: query
        name: id
        schema:
          type: array
          items:
            type: string
      - description: "The routing of every document that has none; or, repeated without\
          \ ids, one document each."
        in: query
        name: routing
        schema:
          type: array
          items:
            type: string
      - description: "Generates ids: this text, then each number from `from` to `to`."
        in: query
        name: prefix
        schema:
          type: string
      - description: The first generated number. Default 1.
        in: query
        name: from
        schema:
          type: integer
      - description: The last generated number.
        in: query
        name: to
        schema:
          type: integer
      - description: "Other geometries to try. In a query, shard counts: 8,16."
        in: query
        name: compare
        schema:
          type: string
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
          - svg
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            example:
              number_of_shards: 4
              compare:
              - number_of_shards: 8
              - ignore_routing: true
              docs:
              - id: "1"
                routing: acme
              - id: "2"
                routing: acme
              - id: "3"
                routing: globex
            schema:
              $ref: "#/components/schemas/RouteDistributionRequest"
          application/x-ndjson:
            example: |
              {"index":{"_id":"user-42"}}
              {"price":3}
            schema:
              type: string
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/Parts"
          text/csv:
            example: |
              id,routing
              order-1001,tenant-7
            schema:
              type: string
          text/plain:
            example: |
              user-42
              user-43
            schema:
              type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Distribution"
            application/x-ndjson:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: How documents spread over shards
      tags:
      - route
  /route/keys:
    get:
      description: "Finds routing values that put a document on a chosen shard: one\
        \ for every shard, or several for one."
      operationId: getRouteKeys
      parameters:
      - description: The index's primary shards.
        example: 4
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: "The one shard to find values for. Default: all."
        in: query
        name: shard
        schema:
          type: integer
      - description: How many values for each shard. Default 1.
        in: query
        name: count
        schema:
          type: integer
      - description: Text that every value starts with.
        example: tenant-
        in: query
        name: prefix
        schema:
          type: string
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Keys"
            application/x-ndjson:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: A routing value for each shard
      tags:
      - route
    post:
      description: "Finds routing values that put a document on a chosen shard: one\
        \ for every shard, or several for one."
      operationId: postRouteKeys
      parameters:
      - description: The index's primary shards.
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: "The one shard to find values for. Default: all."
        in: query
        name: shard
        schema:
          type: integer
      - description: How many values for each shard. Default 1.
        in: query
        name: count
        schema:
          type: integer
      - description: Text that every value starts with.
        in: query
        name: prefix
        schema:
          type: string
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            example:
              number_of_shards: 8
              shard: 3
              count: 2
            schema:
              $ref: "#/components/schemas/RouteKeysRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Keys"
            application/x-ndjson:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: A routing value for each shard
      tags:
      - route
  /route/search-shards:
    get:
      description: "Answers as _search_shards does, and adds the shards that hold\
        \ documents with those routing values but are not visited."
      operationId: getRouteSearchShards
      parameters:
      - description: The index's primary shards.
        example: 8
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: "Routing values, separated by commas."
        example:
        - "tenant-7,tenant-8"
        in: query
        name: routing
        schema:
          type: array
          items:
            type: string
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchShards"
            application/x-ndjson:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: The shards that a routed search visits
      tags:
      - route
    post:
      description: "Answers as _search_shards does, and adds the shards that hold\
        \ documents with those routing values but are not visited."
      operationId: postRouteSearchShards
      parameters:
      - description: The index's primary shards.
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: "Routing values, separated by commas."
        in: query
        name: routing
        schema:
          type: array
          items:
            type: string
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            example:
              number_of_shards: 4
              number_of_virtual_shards: 16
              routing:
              - tenant-7
            schema:
              $ref: "#/components/schemas/RouteSearchShardsRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchShards"
            application/x-ndjson:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: The shards that a routed search visits
      tags:
      - route
  /split-plan:
    get:
      description: "Says whether the cluster allows the resize, which shard feeds\
        \ which, where each given document goes, and the requests to send. A refused\
        \ resize is a 200 with valid false, a reason and alternatives. Without target_shards,\
        \ lists the options."
      operationId: getSplitPlan
      parameters:
      - description: The index's primary shards.
        example: 8
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: The target's primary shards.
        example: 16
        in: query
        name: target_shards
        schema:
          type: integer
      - description: "The source's name in the steps. Default: its own, or source."
        in: query
        name: source_index
        schema:
          type: string
      - description: "The target's name in the steps. Default: the source's with the\
          \ new count, or target."
        in: query
        name: target_index
        schema:
          type: string
      - description: "The node that gathers a shrink. Default: a data node of the\
          \ configured cluster."
        in: query
        name: node
        schema:
          type: string
      - description: "The target's replicas. Default: the source's."
        in: query
        name: number_of_replicas
        schema:
          type: integer
      - description: How long each wait of the steps may take. Default 1h.
        in: query
        name: timeout
        schema:
          type: string
      - description: "With format=curl, scripts a route of several resizes where one\
          \ is refused."
        in: query
        name: follow_route
        schema:
          type: boolean
      - description: "The target's number_of_routing_shards, in a split from one shard."
        in: query
        name: target_routing_shards
        schema:
          type: integer
      - description: The nodes' cap on an index's shards. Default 1024.
        in: query
        name: max_number_of_shards
        schema:
          type: integer
      - description: Plans an in-place split of this shard instead.
        in: query
        name: shard
        schema:
          type: integer
      - description: How many shards an in-place split makes.
        in: query
        name: children
        schema:
          type: integer
      - description: "For a new index, counts to keep within reach: 6,12,48. The answer\
          \ gives the number_of_routing_shards that does."
        in: query
        name: future_shards
        schema:
          type: string
      - description: Counts the documents without listing them.
        in: query
        name: summary
        schema:
          type: boolean
      - description: A document's id. Repeat it for more.
        example:
        - user-42
        in: query
        name: id
        schema:
          type: array
          items:
            type: string
      - description: "The routing of every document that has none; or, repeated without\
          \ ids, one document each."
        in: query
        name: routing
        schema:
          type: array
          items:
            type: string
      - description: "Generates ids: this text, then each number from `from` to `to`."
        in: query
        name: prefix
        schema:
          type: string
      - description: The first generated number. Default 1.
        in: query
        name: from
        schema:
          type: integer
      - description: The last generated number.
        in: query
        name: to
        schema:
          type: integer
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
          - svg
          - curl
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Plan"
            application/x-ndjson:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: "Plan a split, shrink or clone"
      tags:
      - split-plan
    post:
      description: "Says whether the cluster allows the resize, which shard feeds\
        \ which, where each given document goes, and the requests to send. A refused\
        \ resize is a 200 with valid false, a reason and alternatives. Without target_shards,\
        \ lists the options."
      operationId: postSplitPlan
      parameters:
      - description: The index's primary shards.
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: The target's primary shards.
        in: query
        name: target_shards
        schema:
          type: integer
      - description: "The source's name in the steps. Default: its own, or source."
        in: query
        name: source_index
        schema:
          type: string
      - description: "The target's name in the steps. Default: the source's with the\
          \ new count, or target."
        in: query
        name: target_index
        schema:
          type: string
      - description: "The node that gathers a shrink. Default: a data node of the\
          \ configured cluster."
        in: query
        name: node
        schema:
          type: string
      - description: "The target's replicas. Default: the source's."
        in: query
        name: number_of_replicas
        schema:
          type: integer
      - description: How long each wait of the steps may take. Default 1h.
        in: query
        name: timeout
        schema:
          type: string
      - description: "With format=curl, scripts a route of several resizes where one\
          \ is refused."
        in: query
        name: follow_route
        schema:
          type: boolean
      - description: "The target's number_of_routing_shards, in a split from one shard."
        in: query
        name: target_routing_shards
        schema:
          type: integer
      - description: The nodes' cap on an index's shards. Default 1024.
        in: query
        name: max_number_of_shards
        schema:
          type: integer
      - description: Plans an in-place split of this shard instead.
        in: query
        name: shard
        schema:
          type: integer
      - description: How many shards an in-place split makes.
        in: query
        name: children
        schema:
          type: integer
      - description: "For a new index, counts to keep within reach: 6,12,48. The answer\
          \ gives the number_of_routing_shards that does."
        in: query
        name: future_shards
        schema:
          type: string
      - description: Counts the documents without listing them.
        in: query
        name: summary
        schema:
          type: boolean
      - description: A document's id. Repeat it for more.
        in: query
        name: id
        schema:
          type: array
          items:
            type: string
      - description: "The routing of every document that has none; or, repeated without\
          \ ids, one document each."
        in: query
        name: routing
        schema:
          type: array
          items:
            type: string
      - description: "Generates ids: this text, then each number from `from` to `to`."
        in: query
        name: prefix
        schema:
          type: string
      - description: The first generated number. Default 1.
        in: query
        name: from
        schema:
          type: integer
      - description: The last generated number.
        in: query
        name: to
        schema:
          type: integer
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
          - svg
          - curl
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            example:
              number_of_shards: 8
              target_shards: 4
              source_index: logs
              target_index: logs-4
              node: data-1
              number_of_replicas: 1
              docs:
              - user-42
              - user-43
            schema:
              $ref: "#/components/schemas/SplitPlanRequest"
          application/x-ndjson:
            example: |
              {"index":{"_id":"user-42"}}
              {"price":3}
            schema:
              type: string
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/Parts"
          text/csv:
            example: |
              id,routing
              order-1001,tenant-7
            schema:
              type: string
          text/plain:
            example: |
              user-42
              user-43
            schema:
              type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Plan"
            application/x-ndjson:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: "Plan a split, shrink or clone"
      tags:
      - split-plan
  /verify:
    get:
      description: "Needs a configured cluster. Asks it which shard each document\
        \ belongs on; the documents need not exist. With pasted metadata, the prediction\
        \ is the paste's. A mismatch gets a diagnosis."
      operationId: getVerify
      parameters:
      - description: The index's primary shards.
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        example: orders
        in: query
        name: index
        schema:
          type: string
      - description: A document's id. Repeat it for more.
        example:
        - user-42
        in: query
        name: id
        schema:
          type: array
          items:
            type: string
      - description: "The routing of every document that has none; or, repeated without\
          \ ids, one document each."
        in: query
        name: routing
        schema:
          type: array
          items:
            type: string
      - description: "Generates ids: this text, then each number from `from` to `to`."
        in: query
        name: prefix
        schema:
          type: string
      - description: The first generated number. Default 1.
        in: query
        name: from
        schema:
          type: integer
      - description: The last generated number.
        in: query
        name: to
        schema:
          type: integer
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Verification"
            application/x-ndjson:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: Our shard beside the cluster's
      tags:
      - verify
    post:
      description: "Needs a configured cluster. Asks it which shard each document\
        \ belongs on; the documents need not exist. With pasted metadata, the prediction\
        \ is the paste's. A mismatch gets a diagnosis."
      operationId: postVerify
      parameters:
      - description: The index's primary shards.
        in: query
        name: number_of_shards
        schema:
          type: integer
      - description: "A multiple of number_of_shards. Default: the cluster's."
        in: query
        name: number_of_routing_shards
        schema:
          type: integer
      - description: How many partitions one routing value is spread over. Default
          1.
        in: query
        name: routing_partition_size
        schema:
          type: integer
      - description: "Virtual shards, on OpenSearch 3.6 and later."
        in: query
        name: number_of_virtual_shards
        schema:
          type: integer
      - description: "The release that created the index: opensearch (default), elasticsearch-6.8,\
          \ elasticsearch-9.4 and so on."
        in: query
        name: created_by
        schema:
          type: string
      - description: "An index, alias or data stream of the paste, or of the configured\
          \ cluster."
        in: query
        name: index
        schema:
          type: string
      - description: A document's id. Repeat it for more.
        in: query
        name: id
        schema:
          type: array
          items:
            type: string
      - description: "The routing of every document that has none; or, repeated without\
          \ ids, one document each."
        in: query
        name: routing
        schema:
          type: array
          items:
            type: string
      - description: "Generates ids: this text, then each number from `from` to `to`."
        in: query
        name: prefix
        schema:
          type: string
      - description: The first generated number. Default 1.
        in: query
        name: from
        schema:
          type: integer
      - description: The last generated number.
        in: query
        name: to
        schema:
          type: integer
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            example:
              index: orders
              docs:
              - user-42
              - id: order-1001
                routing: tenant-7
            schema:
              $ref: "#/components/schemas/VerifyRequest"
          application/x-ndjson:
            example: |
              {"index":{"_id":"user-42"}}
              {"price":3}
            schema:
              type: string
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/Parts"
          text/csv:
            example: |
              id,routing
              order-1001,tenant-7
            schema:
              type: string
          text/plain:
            example: |
              user-42
              user-43
            schema:
              type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Verification"
            application/x-ndjson:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: Our shard beside the cluster's
      tags:
      - verify
  /verify/audit:
    post:
      description: "Needs a configured cluster. Reads every id of the index, and lists\
        \ documents that lie where a GET does not look and ids that exist twice, with\
        \ the index's real distribution. A read that is not whole fails the audit."
      operationId: postVerifyAudit
      parameters:
      - description: "An index, alias or data stream of the configured cluster."
        in: query
        name: index
        schema:
          type: string
      - description: "Documents to fetch at a time. Default 10000, or the index's\
          \ max_result_window."
        in: query
        name: page_size
        schema:
          type: integer
      - description: The answer's format. Default json.
        in: query
        name: format
        schema:
          type: string
          enum:
          - json
          - text
          - ndjson
          - csv
          - svg
      - description: Indents JSON.
        in: query
        name: pretty
        schema:
          type: boolean
      - description: Adds a header to a text table.
        in: query
        name: v
        schema:
          type: boolean
      - description: "The columns of a table, separated by commas."
        in: query
        name: h
        schema:
          type: string
      - description: Escapes CSV cells that a spreadsheet would run. Default true.
        in: query
        name: escape
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            example:
              index: orders
            schema:
              $ref: "#/components/schemas/VerifyAuditRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Audit"
            application/x-ndjson:
              schema:
                type: string
            image/svg+xml:
              schema:
                type: string
            text/csv;charset=UTF-8:
              schema:
                type: string
            text/plain;charset=UTF-8:
              schema:
                type: string
          description: The whole answer.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "A refusal, with its code, cause and fix."
      summary: Find misplaced and duplicate documents
      tags:
      - verify
components:
  schemas:
    Aggregations:
      type: object
      additionalProperties:
        type: object
        additionalProperties: true
      description: "By name, as in a search body. Each has one of the types sum, avg,\
        \ min, max, value_count, stats, extended_stats, weighted_avg, cardinality,\
        \ percentiles, terms, histogram, date_histogram, range, date_range, filter,\
        \ filters, missing and global, and may have aggs and meta."
    Alternatives:
      type: object
      properties:
        nearest:
          type: array
          items:
            type: integer
        reindex_only:
          type: boolean
        route:
          type: array
          description: Resizes that reach the count in turn.
          items:
            type: object
            properties:
              number_of_routing_shards:
                type: integer
              number_of_shards:
                type: integer
              operation:
                type: string
              target_shards:
                type: integer
        steps:
          $ref: "#/components/schemas/Steps"
        summary:
          type: string
      required:
      - nearest
      - reindex_only
      - summary
    Answers:
      type: object
      additionalProperties:
        type: object
        additionalProperties: true
      description: "By name, in the cluster's shape. A number that is not finite is\
        \ a string."
    ArrivalOrder:
      type: array
      items:
        type: integer
    Audit:
      type: object
      properties:
        checked:
          type: integer
          format: int64
        distribution:
          $ref: "#/components/schemas/Distribution"
        duplicates:
          type: array
          description: "Up to 1,000 ids that exist more than once."
          items:
            type: object
            properties:
              copies:
                type: array
                items:
                  type: object
                  properties:
                    routing:
                      type: string
                    shard:
                      type: integer
                  required:
                  - shard
              id:
                type: string
              shards:
                type: array
                items:
                  type: integer
            required:
            - copies
            - id
            - shards
        duplicates_total:
          type: integer
          format: int64
        geometry:
          $ref: "#/components/schemas/Geometry"
        misplaced:
          type: array
          description: "Up to 1,000 documents that a GET does not find."
          items:
            type: object
            properties:
              expected_shard:
                type: integer
                description: Where a GET looks.
              id:
                type: string
              routing:
                type: string
              shard:
                type: integer
                description: Where it lies.
            required:
            - id
            - shard
        misplaced_total:
          type: integer
          format: int64
        warnings:
          $ref: "#/components/schemas/Warnings"
      required:
      - checked
      - distribution
      - duplicates
      - duplicates_total
      - misplaced
      - misplaced_total
    Comparisons:
      type: array
      items:
        type: object
        description: Names that replace those of the request's own geometry.
        properties:
          created_by:
            type: string
          ignore_routing:
            type: boolean
          number_of_routing_shards:
            type: integer
          number_of_shards:
            type: integer
          number_of_virtual_shards:
            type: integer
          routing_partition_size:
            type: integer
    Diagnosis:
      type: object
      properties:
        chance:
          type: number
        could_be_chance:
          type: boolean
        explanations:
          type: array
          items:
            type: object
            properties:
              description:
                type: string
              mistake:
                type: string
              number_of_routing_shards:
                type: array
                items:
                  type: integer
            required:
            - description
            - mistake
        mismatches:
          type: integer
          format: int64
        mistake:
          type: string
          description: The one mistake that gives every observed shard.
        observed:
          type: integer
          format: int64
        summary:
          type: string
      required:
      - explanations
      - mismatches
      - observed
      - summary
    Difference:
      type: object
      properties:
        answer:
          description: Null also for a bucket that is absent.
        cause:
          type: string
          enum:
          - fault
          - shard_size
          - shard_min_doc_count
          - error_bound
          - batching
          - range_bounds_cast
          - unmapped_min
          - sketch
          - order_value
          - overflow
          - cancellation
          - rounding
        detail:
          type: string
        exact:
          description: Null also for a bucket that should be absent.
        fix:
          type: object
          additionalProperties: true
          description: Settings that remove the difference.
        fix_at:
          type: string
          description: The aggregation that takes them. Absent for the request itself.
        path:
          type: string
          description: "Such as colour[red]>price.value."
        shards:
          type: array
          description: "The shards that dropped the bucket, or that cut their list\
            \ of terms."
          items:
            type: integer
      required:
      - answer
      - cause
      - detail
      - exact
      - path
    Distribution:
      type: object
      properties:
        compare:
          type: array
          items:
            $ref: "#/components/schemas/Distribution"
        geometry:
          $ref: "#/components/schemas/Geometry"
        heaviest:
          type: array
          items:
            type: object
            properties:
              docs:
                type: integer
                format: int64
              exact:
                type: boolean
                description: "If false, the counts are lower bounds."
              routing:
                type: string
              shards:
                type: array
                items:
                  type: integer
              share:
                type: number
              weight:
                type: number
            required:
            - docs
            - exact
            - routing
            - shards
            - share
            - weight
        ignore_routing:
          type: boolean
        max_over_mean:
          type: number
        shards:
          type: array
          items:
            type: object
            properties:
              docs:
                type: integer
                format: int64
              shard:
                type: integer
              weight:
                type: number
            required:
            - docs
            - shard
        skew:
          type: object
          properties:
            distinct_values:
              type: integer
              format: int64
            more_than_chance:
              type: boolean
            p_value:
              type: number
            sampled:
              type: boolean
          required:
          - distinct_values
          - more_than_chance
          - p_value
          - sampled
        total:
          type: integer
          format: int64
        total_weight:
          type: number
        unplaced:
          type: integer
          format: int64
        warnings:
          $ref: "#/components/schemas/Warnings"
        weight_max_over_mean:
          type: number
      required:
      - heaviest
      - max_over_mean
      - shards
      - skew
      - total
    Document:
      type: object
      description: A bare string also stands for a document with that id.
      properties:
        id:
          type: string
        observed_shard:
          type: integer
        routing:
          type: string
        source:
          type: object
        weight:
          type: number
          description: "Its size or cost, in any unit. Default 1."
    Documents:
      type: array
      items:
        oneOf:
        - $ref: "#/components/schemas/Document"
        - type: string
    EarlierSplits:
      type: array
      items:
        type: object
        properties:
          children:
            type: integer
          shard:
            type: integer
        required:
        - children
        - shard
    Fault:
      type: string
      description: "A planted bug, for learning and to prove that /reduce/check can\
        \ fail."
      enum:
      - nan_when_empty
      - zero_identity
      - sentinel_in_empty_sum
      - average_of_averages
      - terms_trimmed_in_partial_reduce
      - min_doc_count_in_partial_reduce
      - range_boundary
    Geometry:
      type: object
      description: "The geometry in force, with its defaults filled in."
      properties:
        alias:
          type: string
        created_by:
          type: string
        in_place_splits:
          type: object
          description: "For each root shard that was split, the hash ranges of its\
            \ children."
        index:
          type: string
        number_of_routing_shards:
          type: integer
        number_of_shards:
          type: integer
        number_of_virtual_shards:
          type: integer
        routing_partition_size:
          type: integer
        uuid:
          type: string
      required:
      - number_of_shards
      - routing_partition_size
    Keys:
      type: object
      properties:
        geometry:
          $ref: "#/components/schemas/Geometry"
        keys:
          type: array
          items:
            type: object
            properties:
              routing:
                type: string
              shard:
                type: integer
            required:
            - routing
            - shard
        warnings:
          $ref: "#/components/schemas/Warnings"
      required:
      - geometry
      - keys
    Law:
      type: object
      properties:
        cases:
          type: integer
          description: How many were tried. A law stops at its first breakage.
        cause:
          type: string
          description: Set when a real cluster shows the same difference.
        counterexample:
          type: object
          description: Two requests for /reduce that the law says must agree.
          properties:
            left:
              type: object
              additionalProperties: true
            possible_on_cluster:
              type: boolean
              description: False if it needs a merge_tree.
            right:
              type: object
              additionalProperties: true
          required:
          - left
          - possible_on_cluster
          - right
        difference:
          type: object
          description: Where the two answers differ most.
          properties:
            left: {}
            path:
              type: string
            right: {}
        exhaustive:
          type: boolean
          description: Whether they were all the cases that tried describes.
        law:
          type: string
          enum:
          - identity
          - all_empty
          - associativity
          - commutativity
          - rewrite
        seed:
          type: integer
          description: The seed of the sample when it was not exhaustive.
        statement:
          type: string
        tried:
          type: string
        verdict:
          type: string
          enum:
          - holds
          - rounding
          - approximate
          - broken
      required:
      - cases
      - exhaustive
      - law
      - statement
      - tried
      - verdict
    Laws:
      type: object
      properties:
        dynamic_mappings:
          type: object
          additionalProperties:
            type: string
        fault:
          $ref: "#/components/schemas/Fault"
        geometry:
          $ref: "#/components/schemas/Geometry"
        laws:
          type: array
          items:
            $ref: "#/components/schemas/Law"
        warnings:
          $ref: "#/components/schemas/Warnings"
      required:
      - laws
    Mappings:
      type: object
      additionalProperties: true
      description: "As in a create-index body. The types are byte, short, integer,\
        \ long, half_float, float, double, date, boolean, keyword, constant_keyword,\
        \ text and object."
      properties:
        properties:
          type: object
          additionalProperties: true
    MergeTree:
      type: array
      description: "Shard numbers and further lists, such as [0, [1, 2]]."
      items: {}
    Partials:
      type: object
      additionalProperties:
        type: object
        additionalProperties: true
      description: "By name. A metric's partial can be sent back as a shard's partials.\
        \ A list of buckets is cut, and buckets_total gives its length."
    Parts:
      type: object
      properties:
        docs:
          type: string
          format: binary
          description: "A .txt, .csv, .ndjson or .json file of documents. Send it\
            \ last."
        metadata:
          type: string
          format: binary
          description: Pasted index metadata.
        request:
          type: string
          description: The JSON body.
    Paste:
      type: object
      description: "Index metadata, as the cluster printed it."
    Placement:
      type: object
      properties:
        action:
          type: string
        code:
          type: string
          description: Why a _bulk row has no shard.
        detail:
          type: string
        explain:
          type: object
          properties:
            bytes:
              type: string
            key:
              type: string
            steps:
              type: array
              items:
                type: string
        hash:
          type: integer
        id:
          type: string
        index:
          type: string
        line:
          type: integer
          format: int64
        match:
          type: boolean
        mistakes:
          type: array
          description: The known mistakes that give observed_shard.
          items:
            type: string
        observed_shard:
          type: integer
        partition:
          type: integer
        routing:
          type: string
        shard:
          type:
          - integer
          - "null"
      required:
      - shard
    Plan:
      type: object
      description: "A plan, a refusal, the options, or advice for a new index, by\
        \ what was asked."
      properties:
        after:
          $ref: "#/components/schemas/Distribution"
        alternatives:
          $ref: "#/components/schemas/Alternatives"
        before:
          $ref: "#/components/schemas/Distribution"
        children:
          type: array
          description: "The shards that an in-place split makes, each with its hashes,\
            \ both ends included."
          items:
            type: object
            properties:
              end:
                type: integer
              shard_id:
                type: integer
              start:
                type: integer
            required:
            - end
            - shard_id
            - start
        docs:
          type: array
          items:
            allOf:
            - $ref: "#/components/schemas/Placement"
            - type: object
              properties:
                target_shard:
                  type:
                  - integer
                  - "null"
        future_shards:
          type: array
          items:
            type: object
            properties:
              number_of_routing_shards:
                type: integer
              reachable:
                type: boolean
              target_shards:
                type: integer
              through:
                type: array
                description: The shard count after each resize.
                items:
                  type: integer
            required:
            - reachable
            - target_shards
            - through
        geometry:
          $ref: "#/components/schemas/Geometry"
        geometry_suffices:
          type: boolean
          description: "Whether the given count, or the default, does too."
        number_of_routing_shards:
          type: integer
          description: The least count that keeps future_shards within reach.
        operation:
          type: string
          enum:
          - split
          - shrink
          - clone
          - in_place_split
        options:
          type: array
          items:
            type: object
            properties:
              number_of_routing_shards:
                type: integer
              operation:
                type: string
              target_shards:
                type: integer
            required:
            - number_of_routing_shards
            - operation
            - target_shards
        reason:
          type: string
          description: Why the cluster would refuse.
        shards:
          type: array
          description: "Which target shards each source shard feeds, and what all\
            \ of them hold."
          items:
            type: object
            properties:
              docs:
                type: integer
                format: int64
              shard:
                type: integer
              target_docs:
                type: array
                items:
                  type: integer
                  format: int64
              target_shards:
                type: array
                items:
                  type: integer
              target_weight:
                type: array
                items:
                  type: number
              weight:
                type: number
            required:
            - shard
            - target_shards
        steps:
          $ref: "#/components/schemas/Steps"
        target_geometry:
          $ref: "#/components/schemas/Geometry"
        valid:
          type: boolean
        valid_targets:
          type: array
          items:
            type: integer
        warnings:
          $ref: "#/components/schemas/Warnings"
      required:
      - geometry
    Problem:
      type: object
      description: "A refusal, as RFC 9457 describes."
      properties:
        code:
          type: string
          description: "A stable name for the cause, such as unsupported."
        detail:
          type: string
          description: "The field or line, the value received, and the fix."
        status:
          type: integer
        title:
          type: string
        type:
          type: string
      required:
      - code
      - detail
      - status
      - title
      - type
    Query:
      type: object
      additionalProperties: true
      description: "One of match_all, match_none, term, terms, ids, exists, range,\
        \ prefix, constant_score and bool, as in a search body."
    Reduce:
      type: object
      properties:
        _shards:
          type: object
          properties:
            failed:
              type: integer
            skipped:
              type: integer
            successful:
              type: integer
            total:
              type: integer
          required:
          - failed
          - skipped
          - successful
          - total
        aggregations:
          $ref: "#/components/schemas/Answers"
        differences:
          type: array
          description: "The first 1,000."
          items:
            $ref: "#/components/schemas/Difference"
        differences_total:
          type: integer
        dynamic_mappings:
          type: object
          additionalProperties:
            type: string
          description: The type that dynamic mapping gave each unmapped field.
        exact:
          $ref: "#/components/schemas/Answers"
        fault:
          $ref: "#/components/schemas/Fault"
        geometry:
          $ref: "#/components/schemas/Geometry"
        hits:
          type: object
          additionalProperties: true
          description: In the cluster's shape.
        num_reduce_phases:
          type: integer
        trace:
          $ref: "#/components/schemas/Trace"
        warnings:
          $ref: "#/components/schemas/Warnings"
      required:
      - _shards
      - hits
      - num_reduce_phases
    ReduceCheckRequest:
      type: object
      properties:
        _source:
          $ref: "#/components/schemas/SourceFilter"
          description: What each hit shows of its source.
        aggregations:
          $ref: "#/components/schemas/Aggregations"
          description: The same as aggs.
        aggs:
          $ref: "#/components/schemas/Aggregations"
          description: "The aggregations, as in a search body."
        arrival_order:
          $ref: "#/components/schemas/ArrivalOrder"
          description: "Shards in the order in which their results arrive. Default:\
            \ as they are asked."
        batched_reduce_size:
          type: integer
          description: "Results that one merge takes. Default 512, at least 2."
        created_by:
          type: string
          description: "The release that created the index: opensearch (default),\
            \ elasticsearch-6.8, elasticsearch-9.4 and so on."
        default_routing:
          type: string
          description: The routing of documents that have none.
        docs:
          $ref: "#/components/schemas/Documents"
          description: "The data as documents with a source, which the geometry places.\
            \ A _bulk file does the same."
        escape:
          type: boolean
          description: Escapes CSV cells that a spreadsheet would run. Default true.
        fault:
          $ref: "#/components/schemas/Fault"
          description: "A planted bug: nan_when_empty, zero_identity, sentinel_in_empty_sum,\
            \ average_of_averages, terms_trimmed_in_partial_reduce, min_doc_count_in_partial_reduce,\
            \ range_boundary."
        format:
          type: string
          description: The answer's format. Default json.
          enum:
          - json
          - text
          - ndjson
          - csv
        from:
          type: integer
          description: The first hit of the page. Default 0.
        h:
          type: string
          description: "The columns of a table, separated by commas."
        index:
          type: string
          description: "An index, alias or data stream of the paste, or of the configured\
            \ cluster."
        mappings:
          $ref: "#/components/schemas/Mappings"
          description: The field types. An unmapped field gets the type that dynamic
            mapping would give it.
        max_slice_count:
          type: integer
          description: "Concurrent segment search with this many slices. Default:\
            \ off."
        merge_tree:
          $ref: "#/components/schemas/MergeTree"
          description: "Any grouping of shards, in place of batched_reduce_size and\
            \ arrival_order."
        metadata:
          $ref: "#/components/schemas/Paste"
          description: "The metadata member of GET /_cluster/state/metadata/INDEX.\
            \ That whole answer, or that of GET /INDEX or /INDEX/_settings, may also\
            \ be the body."
        number_of_routing_shards:
          type: integer
          description: "A multiple of number_of_shards. Default: the cluster's."
        number_of_shards:
          type: integer
          description: The index's primary shards.
        number_of_virtual_shards:
          type: integer
          description: "Virtual shards, on OpenSearch 3.6 and later."
        pre_filter_shard_size:
          type: integer
          description: "With more shards than this, can_match may skip some."
        pretty:
          type: boolean
          description: Indents JSON.
        query:
          $ref: "#/components/schemas/Query"
          description: The query. Default match_all.
        routing:
          type: string
          description: "The search's routing values, separated by commas. They limit\
            \ its shards."
        routing_partition_size:
          type: integer
          description: How many partitions one routing value is spread over. Default
            1.
        shards:
          $ref: "#/components/schemas/Shards"
          description: "The data, one entry a shard."
        size:
          type: integer
          description: "Hits in the page. Default 0 with aggregations and no sort\
            \ or from, else 10."
        sort:
          $ref: "#/components/schemas/Sort"
          description: "The order of hits, by fields or _doc."
        track_total_hits:
          $ref: "#/components/schemas/TrackTotalHits"
          description: "true, false, or how far to count. Default 10000."
        v:
          type: boolean
          description: Adds a header to a text table.
    ReduceRequest:
      type: object
      properties:
        _source:
          $ref: "#/components/schemas/SourceFilter"
          description: What each hit shows of its source.
        aggregations:
          $ref: "#/components/schemas/Aggregations"
          description: The same as aggs.
        aggs:
          $ref: "#/components/schemas/Aggregations"
          description: "The aggregations, as in a search body."
        arrival_order:
          $ref: "#/components/schemas/ArrivalOrder"
          description: "Shards in the order in which their results arrive. Default:\
            \ as they are asked."
        batched_reduce_size:
          type: integer
          description: "Results that one merge takes. Default 512, at least 2."
        created_by:
          type: string
          description: "The release that created the index: opensearch (default),\
            \ elasticsearch-6.8, elasticsearch-9.4 and so on."
        default_routing:
          type: string
          description: The routing of documents that have none.
        docs:
          $ref: "#/components/schemas/Documents"
          description: "The data as documents with a source, which the geometry places.\
            \ A _bulk file does the same."
        escape:
          type: boolean
          description: Escapes CSV cells that a spreadsheet would run. Default true.
        explain:
          type: boolean
          description: "Adds trace, exact and differences. format=text then prints\
            \ a tree; format=svg always draws it."
        fault:
          $ref: "#/components/schemas/Fault"
          description: "A planted bug: nan_when_empty, zero_identity, sentinel_in_empty_sum,\
            \ average_of_averages, terms_trimmed_in_partial_reduce, min_doc_count_in_partial_reduce,\
            \ range_boundary."
        format:
          type: string
          description: The answer's format. Default json.
          enum:
          - json
          - text
          - ndjson
          - csv
          - svg
        from:
          type: integer
          description: The first hit of the page. Default 0.
        h:
          type: string
          description: "The columns of a table, separated by commas."
        index:
          type: string
          description: "An index, alias or data stream of the paste, or of the configured\
            \ cluster."
        mappings:
          $ref: "#/components/schemas/Mappings"
          description: The field types. An unmapped field gets the type that dynamic
            mapping would give it.
        max_slice_count:
          type: integer
          description: "Concurrent segment search with this many slices. Default:\
            \ off."
        merge_tree:
          $ref: "#/components/schemas/MergeTree"
          description: "Any grouping of shards, in place of batched_reduce_size and\
            \ arrival_order."
        metadata:
          $ref: "#/components/schemas/Paste"
          description: "The metadata member of GET /_cluster/state/metadata/INDEX.\
            \ That whole answer, or that of GET /INDEX or /INDEX/_settings, may also\
            \ be the body."
        number_of_routing_shards:
          type: integer
          description: "A multiple of number_of_shards. Default: the cluster's."
        number_of_shards:
          type: integer
          description: The index's primary shards.
        number_of_virtual_shards:
          type: integer
          description: "Virtual shards, on OpenSearch 3.6 and later."
        pre_filter_shard_size:
          type: integer
          description: "With more shards than this, can_match may skip some."
        pretty:
          type: boolean
          description: Indents JSON.
        query:
          $ref: "#/components/schemas/Query"
          description: The query. Default match_all.
        routing:
          type: string
          description: "The search's routing values, separated by commas. They limit\
            \ its shards."
        routing_partition_size:
          type: integer
          description: How many partitions one routing value is spread over. Default
            1.
        shards:
          $ref: "#/components/schemas/Shards"
          description: "The data, one entry a shard."
        size:
          type: integer
          description: "Hits in the page. Default 0 with aggregations and no sort\
            \ or from, else 10."
        sort:
          $ref: "#/components/schemas/Sort"
          description: "The order of hits, by fields or _doc."
        track_total_hits:
          $ref: "#/components/schemas/TrackTotalHits"
          description: "true, false, or how far to count. Default 10000."
        v:
          type: boolean
          description: Adds a header to a text table.
    Route:
      type: object
      properties:
        diagnosis:
          $ref: "#/components/schemas/Diagnosis"
        docs:
          type: array
          items:
            $ref: "#/components/schemas/Placement"
        geometries:
          type: array
          description: The indices that the rows of a _bulk body went to.
          items:
            $ref: "#/components/schemas/Geometry"
        geometry:
          $ref: "#/components/schemas/Geometry"
        warnings:
          $ref: "#/components/schemas/Warnings"
      required:
      - docs
    RouteDistributionRequest:
      type: object
      properties:
        compare:
          $ref: "#/components/schemas/Comparisons"
          description: "Other geometries to try. In a query, shard counts: 8,16."
        created_by:
          type: string
          description: "The release that created the index: opensearch (default),\
            \ elasticsearch-6.8, elasticsearch-9.4 and so on."
        docs:
          $ref: "#/components/schemas/Documents"
          description: The documents.
        escape:
          type: boolean
          description: Escapes CSV cells that a spreadsheet would run. Default true.
        format:
          type: string
          description: The answer's format. Default json.
          enum:
          - json
          - text
          - ndjson
          - csv
          - svg
        from:
          type: integer
          description: The first generated number. Default 1.
        h:
          type: string
          description: "The columns of a table, separated by commas."
        id:
          type: array
          description: A document's id. Repeat it for more.
          items:
            type: string
        index:
          type: string
          description: "An index, alias or data stream of the paste, or of the configured\
            \ cluster."
        metadata:
          $ref: "#/components/schemas/Paste"
          description: "The metadata member of GET /_cluster/state/metadata/INDEX.\
            \ That whole answer, or that of GET /INDEX or /INDEX/_settings, may also\
            \ be the body."
        number_of_routing_shards:
          type: integer
          description: "A multiple of number_of_shards. Default: the cluster's."
        number_of_shards:
          type: integer
          description: The index's primary shards.
        number_of_virtual_shards:
          type: integer
          description: "Virtual shards, on OpenSearch 3.6 and later."
        prefix:
          type: string
          description: "Generates ids: this text, then each number from `from` to\
            \ `to`."
        pretty:
          type: boolean
          description: Indents JSON.
        routing:
          type: array
          description: "The routing of every document that has none; or, repeated\
            \ without ids, one document each."
          items:
            type: string
        routing_partition_size:
          type: integer
          description: How many partitions one routing value is spread over. Default
            1.
        to:
          type: integer
          description: The last generated number.
        v:
          type: boolean
          description: Adds a header to a text table.
    RouteKeysRequest:
      type: object
      properties:
        count:
          type: integer
          description: How many values for each shard. Default 1.
        created_by:
          type: string
          description: "The release that created the index: opensearch (default),\
            \ elasticsearch-6.8, elasticsearch-9.4 and so on."
        escape:
          type: boolean
          description: Escapes CSV cells that a spreadsheet would run. Default true.
        format:
          type: string
          description: The answer's format. Default json.
          enum:
          - json
          - text
          - ndjson
          - csv
        h:
          type: string
          description: "The columns of a table, separated by commas."
        index:
          type: string
          description: "An index, alias or data stream of the paste, or of the configured\
            \ cluster."
        metadata:
          $ref: "#/components/schemas/Paste"
          description: "The metadata member of GET /_cluster/state/metadata/INDEX.\
            \ That whole answer, or that of GET /INDEX or /INDEX/_settings, may also\
            \ be the body."
        number_of_routing_shards:
          type: integer
          description: "A multiple of number_of_shards. Default: the cluster's."
        number_of_shards:
          type: integer
          description: The index's primary shards.
        number_of_virtual_shards:
          type: integer
          description: "Virtual shards, on OpenSearch 3.6 and later."
        prefix:
          type: string
          description: Text that every value starts with.
        pretty:
          type: boolean
          description: Indents JSON.
        routing_partition_size:
          type: integer
          description: How many partitions one routing value is spread over. Default
            1.
        shard:
          type: integer
          description: "The one shard to find values for. Default: all."
        v:
          type: boolean
          description: Adds a header to a text table.
    RouteRequest:
      type: object
      properties:
        created_by:
          type: string
          description: "The release that created the index: opensearch (default),\
            \ elasticsearch-6.8, elasticsearch-9.4 and so on."
        docs:
          $ref: "#/components/schemas/Documents"
          description: The documents.
        escape:
          type: boolean
          description: Escapes CSV cells that a spreadsheet would run. Default true.
        explain:
          type: boolean
          description: "Adds the arithmetic, from bytes to shard."
        format:
          type: string
          description: The answer's format. Default json.
          enum:
          - json
          - text
          - ndjson
          - csv
        from:
          type: integer
          description: The first generated number. Default 1.
        h:
          type: string
          description: "The columns of a table, separated by commas."
        id:
          type: array
          description: A document's id. Repeat it for more.
          items:
            type: string
        index:
          type: string
          description: "An index, alias or data stream of the paste, or of the configured\
            \ cluster."
        metadata:
          $ref: "#/components/schemas/Paste"
          description: "The metadata member of GET /_cluster/state/metadata/INDEX.\
            \ That whole answer, or that of GET /INDEX or /INDEX/_settings, may also\
            \ be the body."
        number_of_routing_shards:
          type: integer
          description: "A multiple of number_of_shards. Default: the cluster's."
        number_of_shards:
          type: integer
          description: The index's primary shards.
        number_of_virtual_shards:
          type: integer
          description: "Virtual shards, on OpenSearch 3.6 and later."
        observed_shard:
          type: array
          description: "The shard that something else gave, one for each id. The answer\
            \ lists the known mistakes that would give it."
          items:
            type: string
        prefix:
          type: string
          description: "Generates ids: this text, then each number from `from` to\
            \ `to`."
        pretty:
          type: boolean
          description: Indents JSON.
        routing:
          type: array
          description: "The routing of every document that has none; or, repeated\
            \ without ids, one document each."
          items:
            type: string
        routing_partition_size:
          type: integer
          description: How many partitions one routing value is spread over. Default
            1.
        to:
          type: integer
          description: The last generated number.
        v:
          type: boolean
          description: Adds a header to a text table.
    RouteSearchShardsRequest:
      type: object
      properties:
        created_by:
          type: string
          description: "The release that created the index: opensearch (default),\
            \ elasticsearch-6.8, elasticsearch-9.4 and so on."
        escape:
          type: boolean
          description: Escapes CSV cells that a spreadsheet would run. Default true.
        format:
          type: string
          description: The answer's format. Default json.
          enum:
          - json
          - text
          - ndjson
          - csv
        h:
          type: string
          description: "The columns of a table, separated by commas."
        index:
          type: string
          description: "An index, alias or data stream of the paste, or of the configured\
            \ cluster."
        metadata:
          $ref: "#/components/schemas/Paste"
          description: "The metadata member of GET /_cluster/state/metadata/INDEX.\
            \ That whole answer, or that of GET /INDEX or /INDEX/_settings, may also\
            \ be the body."
        number_of_routing_shards:
          type: integer
          description: "A multiple of number_of_shards. Default: the cluster's."
        number_of_shards:
          type: integer
          description: The index's primary shards.
        number_of_virtual_shards:
          type: integer
          description: "Virtual shards, on OpenSearch 3.6 and later."
        pretty:
          type: boolean
          description: Indents JSON.
        routing:
          type: array
          description: "Routing values, separated by commas."
          items:
            type: string
        routing_partition_size:
          type: integer
          description: How many partitions one routing value is spread over. Default
            1.
        v:
          type: boolean
          description: Adds a header to a text table.
    SearchShards:
      type: object
      properties:
        geometry:
          $ref: "#/components/schemas/Geometry"
        missed_shards:
          type: array
          items:
            type: integer
        shards:
          type: array
          items:
            type: integer
        warnings:
          $ref: "#/components/schemas/Warnings"
      required:
      - geometry
      - missed_shards
      - shards
    ShardCounts:
      type: array
      items:
        type: integer
    Shards:
      type: array
      description: "One entry a shard: a list of documents; null for a shard that\
        \ can_match skipped; or an object with one of segments, failed and partials."
      items:
        oneOf:
        - $ref: "#/components/schemas/Sources"
        - type: "null"
        - type: object
          properties:
            failed:
              type: boolean
            ids:
              type: array
              description: "The documents' ids, before segments. Default their positions,\
                \ from 0."
              items:
                type: string
            partials:
              type: object
              additionalProperties: true
              description: "The shard's metric results by name, in the shape that\
                \ trace prints."
            segments:
              type: array
              items:
                $ref: "#/components/schemas/Sources"
    Sort:
      description: "As in a search body: fields or _doc, each with order, missing,\
        \ mode (min or max) and unmapped_type."
      oneOf:
      - type: string
      - type: object
        additionalProperties: true
      - type: array
        items:
          oneOf:
          - type: string
          - type: object
            additionalProperties: true
    SourceFilter:
      description: "true, false, field patterns, or an object with includes and excludes."
    Sources:
      type: array
      description: "Documents. A number is short for {\"value\": n}, as a double."
      items:
        oneOf:
        - type: object
          additionalProperties: true
        - type: number
    SplitPlanRequest:
      type: object
      properties:
        children:
          type: integer
          description: How many shards an in-place split makes.
        created_by:
          type: string
          description: "The release that created the index: opensearch (default),\
            \ elasticsearch-6.8, elasticsearch-9.4 and so on."
        docs:
          $ref: "#/components/schemas/Documents"
          description: The documents.
        escape:
          type: boolean
          description: Escapes CSV cells that a spreadsheet would run. Default true.
        follow_route:
          type: boolean
          description: "With format=curl, scripts a route of several resizes where\
            \ one is refused."
        format:
          type: string
          description: The answer's format. Default json.
          enum:
          - json
          - text
          - ndjson
          - csv
          - svg
          - curl
        from:
          type: integer
          description: The first generated number. Default 1.
        future_shards:
          $ref: "#/components/schemas/ShardCounts"
          description: "For a new index, counts to keep within reach: 6,12,48. The\
            \ answer gives the number_of_routing_shards that does."
        h:
          type: string
          description: "The columns of a table, separated by commas."
        id:
          type: array
          description: A document's id. Repeat it for more.
          items:
            type: string
        index:
          type: string
          description: "An index, alias or data stream of the paste, or of the configured\
            \ cluster."
        max_number_of_shards:
          type: integer
          description: The nodes' cap on an index's shards. Default 1024.
        metadata:
          $ref: "#/components/schemas/Paste"
          description: "The metadata member of GET /_cluster/state/metadata/INDEX.\
            \ That whole answer, or that of GET /INDEX or /INDEX/_settings, may also\
            \ be the body."
        node:
          type: string
          description: "The node that gathers a shrink. Default: a data node of the\
            \ configured cluster."
        number_of_replicas:
          type: integer
          description: "The target's replicas. Default: the source's."
        number_of_routing_shards:
          type: integer
          description: "A multiple of number_of_shards. Default: the cluster's."
        number_of_shards:
          type: integer
          description: The index's primary shards.
        number_of_virtual_shards:
          type: integer
          description: "Virtual shards, on OpenSearch 3.6 and later."
        prefix:
          type: string
          description: "Generates ids: this text, then each number from `from` to\
            \ `to`."
        pretty:
          type: boolean
          description: Indents JSON.
        routing:
          type: array
          description: "The routing of every document that has none; or, repeated\
            \ without ids, one document each."
          items:
            type: string
        routing_partition_size:
          type: integer
          description: How many partitions one routing value is spread over. Default
            1.
        shard:
          type: integer
          description: Plans an in-place split of this shard instead.
        source_index:
          type: string
          description: "The source's name in the steps. Default: its own, or source."
        splits:
          $ref: "#/components/schemas/EarlierSplits"
          description: "In-place splits to apply first, in order."
        summary:
          type: boolean
          description: Counts the documents without listing them.
        target_index:
          type: string
          description: "The target's name in the steps. Default: the source's with\
            \ the new count, or target."
        target_routing_shards:
          type: integer
          description: "The target's number_of_routing_shards, in a split from one\
            \ shard."
        target_shards:
          type: integer
          description: The target's primary shards.
        timeout:
          type: string
          description: How long each wait of the steps may take. Default 1h.
        to:
          type: integer
          description: The last generated number.
        v:
          type: boolean
          description: Adds a header to a text table.
    Steps:
      type: array
      description: "The requests to send to the cluster, in order."
      items:
        type: object
        properties:
          body:
            type: object
          method:
            type: string
          path:
            type: string
          why:
            type: string
        required:
        - method
        - path
        - why
    Trace:
      type: object
      properties:
        merges:
          type: array
          description: The first 255 and the final one.
          items:
            $ref: "#/components/schemas/TracedMerge"
        merges_total:
          type: integer
        paging:
          type: object
          properties:
            from:
              type: integer
            hits_fetched:
              type: integer
            hits_sent:
              type: integer
              format: int64
            size:
              type: integer
        shards:
          type: array
          description: "The first 256, in the order in which they were asked."
          items:
            $ref: "#/components/schemas/TracedShard"
        shards_total:
          type: integer
      required:
      - merges
      - merges_total
      - shards
      - shards_total
    TracedMerge:
      type: object
      properties:
        hits_kept:
          type: integer
        identity:
          type: boolean
        inputs:
          type: array
          items:
            type: object
            properties:
              merge:
                type: integer
              shard:
                type: integer
        merge:
          type: integer
        partials:
          $ref: "#/components/schemas/Partials"
        phase:
          type: string
          enum:
          - partial
          - final
      required:
      - identity
      - inputs
      - merge
      - partials
      - phase
    TracedShard:
      type: object
      properties:
        hits_fetched:
          type: integer
        hits_sent:
          type: integer
        identities:
          type: array
          items:
            type: string
        identity:
          type: boolean
          description: Whether every partial is an identity.
        matched:
          type: integer
          format: int64
        outcome:
          type: string
          enum:
          - searched
          - "null"
          - skipped
          - failed
        partials:
          $ref: "#/components/schemas/Partials"
        query:
          type: object
          additionalProperties: true
          description: As rewritten on this shard.
        reason:
          type: string
        shard:
          type: integer
        slices:
          type: array
          description: The first 16.
          items:
            type: object
            properties:
              partials:
                $ref: "#/components/schemas/Partials"
              segments:
                type: array
                items:
                  type: integer
        slices_total:
          type: integer
      required:
      - matched
      - outcome
      - reason
      - shard
    TrackTotalHits:
      description: "true, false or a count."
    Verification:
      type: object
      properties:
        checked:
          type: integer
          format: int64
        cluster_geometry:
          $ref: "#/components/schemas/Geometry"
        diagnosis:
          $ref: "#/components/schemas/Diagnosis"
        docs:
          type: array
          items:
            allOf:
            - $ref: "#/components/schemas/Placement"
            - type: object
              properties:
                cluster_shard:
                  type: integer
        geometry:
          $ref: "#/components/schemas/Geometry"
        mismatches:
          type: integer
          format: int64
        warnings:
          $ref: "#/components/schemas/Warnings"
      required:
      - checked
      - docs
      - mismatches
    VerifyAuditRequest:
      type: object
      properties:
        escape:
          type: boolean
          description: Escapes CSV cells that a spreadsheet would run. Default true.
        format:
          type: string
          description: The answer's format. Default json.
          enum:
          - json
          - text
          - ndjson
          - csv
          - svg
        h:
          type: string
          description: "The columns of a table, separated by commas."
        index:
          type: string
          description: "An index, alias or data stream of the configured cluster."
        page_size:
          type: integer
          description: "Documents to fetch at a time. Default 10000, or the index's\
            \ max_result_window."
        pretty:
          type: boolean
          description: Indents JSON.
        v:
          type: boolean
          description: Adds a header to a text table.
    VerifyRequest:
      type: object
      properties:
        created_by:
          type: string
          description: "The release that created the index: opensearch (default),\
            \ elasticsearch-6.8, elasticsearch-9.4 and so on."
        docs:
          $ref: "#/components/schemas/Documents"
          description: The documents.
        escape:
          type: boolean
          description: Escapes CSV cells that a spreadsheet would run. Default true.
        format:
          type: string
          description: The answer's format. Default json.
          enum:
          - json
          - text
          - ndjson
          - csv
        from:
          type: integer
          description: The first generated number. Default 1.
        h:
          type: string
          description: "The columns of a table, separated by commas."
        id:
          type: array
          description: A document's id. Repeat it for more.
          items:
            type: string
        index:
          type: string
          description: "An index, alias or data stream of the paste, or of the configured\
            \ cluster."
        metadata:
          $ref: "#/components/schemas/Paste"
          description: "The metadata member of GET /_cluster/state/metadata/INDEX.\
            \ That whole answer, or that of GET /INDEX or /INDEX/_settings, may also\
            \ be the body."
        number_of_routing_shards:
          type: integer
          description: "A multiple of number_of_shards. Default: the cluster's."
        number_of_shards:
          type: integer
          description: The index's primary shards.
        number_of_virtual_shards:
          type: integer
          description: "Virtual shards, on OpenSearch 3.6 and later."
        prefix:
          type: string
          description: "Generates ids: this text, then each number from `from` to\
            \ `to`."
        pretty:
          type: boolean
          description: Indents JSON.
        routing:
          type: array
          description: "The routing of every document that has none; or, repeated\
            \ without ids, one document each."
          items:
            type: string
        routing_partition_size:
          type: integer
          description: How many partitions one routing value is spread over. Default
            1.
        to:
          type: integer
          description: The last generated number.
        v:
          type: boolean
          description: Adds a header to a text table.
    Warning:
      type: object
      properties:
        code:
          type: string
        message:
          type: string
      required:
      - code
      - message
    Warnings:
      type: array
      items:
        $ref: "#/components/schemas/Warning"
  securitySchemes:
    token:
      description: "SHARD_ORACLE_TOKEN, if it is set. Only calls that read the cluster\
        \ need it."
      scheme: bearer
      type: http
